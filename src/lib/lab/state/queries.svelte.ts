import { NO_NODE } from '../../search/recorder.ts';
import { computed } from './computed.svelte.ts';
import type { Lab } from './lab.svelte.ts';
import type { Run } from './run.svelte.ts';

/** The node of `run` that has the selected board: NO_NODE if none does, undefined until known. */
export function selectedIn(lab: Lab, runOf: () => Run): { readonly current: number | undefined } {
	const run = $derived(runOf());
	const selection = $derived(lab.inspection.selection);
	const root = $derived(run.trace.steps.root[lab.drawnStep(run)]);
	const twin = computed(
		lab.scheduler,
		() => (selection && selection.run !== run ? { ...selection, within: run } : null),
		({ run: source, node, within }) => {
			void within.recorded; // a search still running may yet reach the board
			return within.keys.locate(source.boards.boardOf(node), root);
		}
	);
	return {
		get current() {
			return selection?.run === run ? selection.node : selection ? twin.current : NO_NODE;
		}
	};
}

/** The nodes that `run` expanded and its rival did not, while that switch is on. */
export function highlightOf(lab: Lab, runOf: () => Run) {
	const run = $derived(runOf());
	const rival = $derived(lab.inspection.rivalOf(run));
	const difference = computed(
		lab.scheduler,
		() => (run.recorded && rival?.recorded ? { run, rival } : null),
		({ run, rival }) => run.keys.expandedWithout(rival.keys)
	);
	return {
		get marks() {
			return difference.current?.marks ?? null;
		},
		get caption() {
			if (!rival || !difference.current) return null;
			const count = difference.current.countByStep[lab.drawnStep(run)] ?? 0;
			return lab.text.panel.highlight(count, lab.names[lab.runs.indexOf(rival)], rival.truncated);
		}
	};
}
