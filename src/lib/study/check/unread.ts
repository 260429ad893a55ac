import type { Board } from '../../puzzle/board.ts';
import type { Algorithm } from '../../search/task.ts';

/** What could not be read or has no rule here, and so was not judged. */
export type Unread =
	| { code: 'no-start' | 'tile-costs' }
	| { code: 'other-start'; board: Board }
	| { code: 'unplaced' | 'spoilt'; line: number }
	| { code: 'partial'; length: number; claimed: number }
	| { code: 'stray'; line: number; text: string }
	| { code: 'no-order-rule'; algorithm: Algorithm };
