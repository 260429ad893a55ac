import type { Lab } from '../state/lab.svelte.ts';

/** Opens text or a file, pasted or dropped on the lab, in the board editor as a preview. */
export function offerBoard(lab: Lab, event: Event, data: DataTransfer | null) {
	const file = data?.files[0];
	const text = data?.getData('text/plain');
	// A field takes text by itself; a dropped file must not make the browser leave the page.
	const inField =
		event.target instanceof Element && event.target.matches('input[type=text], textarea');
	if (!lab.editable || lab.runs.length === 0 || event.defaultPrevented || (text ? inField : !file))
		return;
	event.preventDefault();
	// A spreadsheet puts a picture of its cells on the clipboard beside their text.
	lab.dialog = text ? { name: 'boards', text } : { name: 'boards', file };
}
