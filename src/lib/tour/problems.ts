/** Why nothing of a tour can be played. */
export type TourProblem =
	| { code: 'not-a-tour' | 'no-moments' | 'damaged-link' }
	| { code: 'newer-version'; version: string }
	| { code: 'too-large'; mostBytes: number; mostMoments: number }
	| { code: 'other-origin' | 'unreachable'; address: string }
	| { code: 'not-served'; address: string; status: number };

/** Why one moment cannot be played, apart from a bad setting in its view. */
export type MomentProblem =
	| { code: 'unread-line' | 'repeated-line'; line: string }
	| { code: 'not-a-view'; given: string }
	| { code: 'few-choices' | 'no-right-choice' | 'stray-choices' | 'no-question' }
	| { code: 'no-heuristic' | 'nothing-next' | 'no-such-node' };
