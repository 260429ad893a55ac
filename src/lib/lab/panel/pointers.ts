import type { PanelInput } from '../../tree/map-view.ts';
import type { Pointer } from '../../tree/paint.ts';
import type { Mark } from '../state/inspection.svelte.ts';
import type { Lab } from '../state/lab.svelte.ts';
import type { Run } from '../state/run.svelte.ts';

/**
 * What a panel rings. The selection and the hovered node show at their place in every panel of a
 * map, ghost or not; `selected` is this panel's node with the same board, wherever that lies.
 */
export function pointersFor({ map, inspection }: Lab, run: Run, selected: number) {
	const pointer = (kind: Pointer['kind'], mark: Mark | null): PanelInput['pointers'] =>
		mark ? [{ kind, trace: mark.run.trace, node: mark.node, label: mark.label }] : [];
	const own = (mark: Mark | null) => (mark?.run === run ? mark : null);
	return [
		...pointer('hovered', map.hovered),
		...pointer('selected', inspection.selection),
		...pointer('selected', { run, node: selected }),
		...pointer('followed', own(map.mark)),
		...inspection.marks.flatMap((mark) => pointer('labelled', own(mark)))
	];
}
