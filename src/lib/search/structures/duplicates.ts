import { NO_NODE } from '../recorder.ts';
import type { DuplicateRule } from '../task.ts';
import { Ancestors } from './ancestors.ts';
import { BoardTable } from './board-table.ts';
import type { SearchTree } from './search-tree.ts';

/** The boards that a duplicate rule remembers, and when it looks at them. */
export class Duplicates {
	readonly keepsCheaper: boolean;
	private readonly generated: BoardTable | null = null;
	/** All expanded nodes, or only those on the path. */
	private readonly expanded: BoardTable | Ancestors | null = null;
	private readonly checksChildren: boolean;
	private readonly checksTaken: boolean;

	constructor(rule: DuplicateRule, tree: SearchTree) {
		this.keepsCheaper = rule === 'cheapest';
		this.checksChildren = rule === 'path' || rule === 'closed' || rule === 'closed-children';
		this.checksTaken = rule === 'closed' || rule === 'closed-taken';
		if (rule === 'cheapest' || rule === 'first') this.generated = new BoardTable(tree);
		else if (rule === 'path') this.expanded = new Ancestors(tree);
		else if (this.checksChildren || this.checksTaken) this.expanded = new BoardTable(tree);
	}

	/** The node that a child repeats, or NO_NODE. */
	twinOf(child: number): number {
		if (this.generated) return this.generated.find(child);
		return this.checksChildren && this.expanded ? this.expanded.find(child) : NO_NODE;
	}

	/** The expanded node for which a node is skipped as it is taken, or NO_NODE. */
	closedTwinOf(node: number): number {
		return this.checksTaken && this.expanded ? this.expanded.find(node) : NO_NODE;
	}

	add(root: number) {
		this.generated?.add(root);
	}

	/** The child last looked for is kept. */
	set(child: number) {
		this.generated?.set(child);
	}

	/** The node is about to be expanded. */
	close(node: number) {
		this.expanded?.add(node);
	}
}
