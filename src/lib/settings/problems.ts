import type { FormulaProblem } from '../heuristics/read-formula.ts';
import type { Shape } from '../puzzle/board.ts';
import type { BoardProblem } from '../puzzle/read/index.ts';
import type { Algorithm } from '../search/task.ts';
import type { Takes } from './values.ts';

/** `panel` counts from 0, and is present when the setting is one panel's own. */
export type SettingProblem = { setting: string; panel?: number } & (
	| { code: 'bad-value'; given: string; takes: Takes }
	| { code: 'bad-board'; cause: BoardProblem }
	| { code: 'bad-formula'; cause: FormulaProblem }
	| { code: 'board-too-large'; heuristic: string; mostCells: number; shape: Shape }
	| { code: 'needs-centre-blank'; heuristic: string }
	| { code: 'missing-setting' | 'not-for-solver' | 'too-large-to-check' }
	| { code: 'misspelt-setting'; likely: string }
	| { code: 'not-for-practice'; given: string; takes: readonly string[] }
	| { code: 'too-many-runs'; runs: number; limit: number }
	| { code: 'unknown-setting'; known: readonly string[] }
	| { code: 'not-for-algorithm'; algorithm: Algorithm; given: string; takes: readonly string[] }
	| { code: 'not-options' | 'number-for-board'; given: string }
	| { code: 'shapes-differ' | 'starts-differ'; start: Shape; goal: Shape }
);
