import type { Attachment } from 'svelte/attachments';
import { on } from 'svelte/events';
import { InputError } from '../../puzzle/input-error.ts';
import { textOf } from '../../puzzle/read/limits.ts';
import type { BoardProblem } from '../../puzzle/read/problems.ts';

interface Handlers {
	ontext: (text: string) => void;
	onproblem: (problem: BoardProblem) => void;
}

export async function openFile(file: Blob, limit: number, { ontext, onproblem }: Handlers) {
	try {
		ontext(await textOf(file, limit));
	} catch (error) {
		if (!(error instanceof InputError)) throw error;
		onproblem(error.problem);
	}
}

/** Lets a text box take a dropped file, and turns away a paste over `limit` before it is laid out. */
export const takesText =
	(limit: number, handlers: Handlers): Attachment<HTMLElement> =>
	(box) => {
		const listeners = [
			on(box, 'dragover', (event) => event.preventDefault()),
			on(box, 'drop', (event) => {
				const file = event.dataTransfer?.files[0];
				if (!file) return;
				event.preventDefault();
				void openFile(file, limit, handlers);
			}),
			on(box, 'paste', (event) => {
				if ((event.clipboardData?.getData('text').length ?? 0) <= limit) return;
				event.preventDefault();
				handlers.onproblem({ code: 'text-too-long', limit });
			})
		];
		return () => listeners.forEach((remove) => remove());
	};
