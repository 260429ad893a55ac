import { heuristicName } from '../../text/heuristic-name.ts';
import type { Frame } from '../state/frame.svelte.ts';
import type { Lab } from '../state/lab.svelte.ts';
import type { Run } from '../state/run.svelte.ts';

/** What a header gives up, in turn, until its title fits. */
const FITS = [
	{ brief: false, unit: true, large: true, solution: 'named' },
	{ brief: false, unit: true, large: true, solution: 'icon' },
	{ brief: true, unit: true, large: true, solution: 'icon' },
	{ brief: true, unit: false, large: true, solution: 'icon' },
	{ brief: true, unit: false, large: false, solution: 'icon' },
	{ brief: true, unit: false, large: false, solution: 'in-menu' }
] as const;
export type TitleFit = (typeof FITS)[number];

// In ems.
const [LETTER, BUTTON, PICKER, PADDING] = [0.56, 2, 1.5, 1.5];
const widthOf = (words: string) => words.replace(/[\u3000-\u9fff]/g, '..').length * LETTER;

/** The same for all panels and at every step, so that headers look alike and hold still. */
export function titleFit({ runs, text }: Lab, frame: Frame): TitleFit {
	const { names } = text;
	function needs({ task, expanded }: Run, { brief, unit, large, solution }: TitleFit) {
		const parts = [names.algorithm[task.algorithm]];
		if (task.heuristic)
			parts.push(heuristicName(task.heuristic, brief ? names.shortHeuristic : names.heuristic));
		const [title, count] = large && !frame.small ? [1.15, 1.45] : [1, 1.15];
		return (
			widthOf(parts.join(frame.editing ? '' : ' ·')) * title +
			(frame.editing ? parts.length * PICKER : 0) +
			widthOf(text.number(expanded)) * count +
			(unit ? widthOf(text.panel.expanded) : 0) +
			{ named: BUTTON + widthOf(text.solution.short), icon: BUTTON, 'in-menu': 0 }[solution] +
			(frame.presenting ? 0 : BUTTON) +
			PADDING
		);
	}
	const fits = (fit: TitleFit) => runs.every((run) => needs(run, fit) <= frame.grid.panelWidth - 1);
	return FITS.find(fits) ?? FITS[FITS.length - 1];
}
