import type { DuplicateRule } from '../task.ts';
import { Ancestors } from './ancestors.ts';
import { BoardTable } from './board-table.ts';
import type { NodeStore } from './node-store.ts';

/** The boards that a duplicate rule remembers, and when it looks at them. */
export interface BoardMemory {
	/** The best node so far of each board that was generated. */
	reached: BoardTable | null;
	keepsCheaper: boolean;
	/** The nodes that were expanded, or only those on the path. */
	closed: BoardTable | Ancestors | null;
	checksChildren: boolean;
	checksTaken: boolean;
}

export function memoryFor(rule: DuplicateRule, nodes: NodeStore): BoardMemory {
	const checksChildren = rule === 'path' || rule === 'closed' || rule === 'closed-children';
	const checksTaken = rule === 'closed' || rule === 'closed-taken';
	const Closed = rule === 'path' ? Ancestors : BoardTable;
	return {
		reached: rule === 'cheapest' || rule === 'first' ? new BoardTable(nodes) : null,
		keepsCheaper: rule === 'cheapest',
		closed: checksChildren || checksTaken ? new Closed(nodes) : null,
		checksChildren,
		checksTaken
	};
}
