import { between, type Values } from './values.ts';

/** What a student said in practice: a node to take next, or a node's h and perhaps its f. */
export type Answer = { node: number } | { h: number; f?: number };

export const estimate = between(0, 1e12, false);

function readAnswer(text: string): Answer | undefined {
	if (/^n\d{1,3}$/.test(text)) return { node: +text.slice(1) };
	const [h, ...rest] = text.split(':').map(estimate.read);
	if (h !== undefined && rest.length < 2 && !rest.includes(undefined)) return { h, f: rest[0] };
}

/** Such as `4:4,n0,3:4`. */
export const answers: Values<Answer[]> = {
	takes: { kind: 'answers' },
	read(given) {
		const list = String(given).trim().split(',').map(readAnswer);
		return list.every((answer) => answer !== undefined) ? list : undefined;
	},
	write: (list) =>
		list
			.map((answer) =>
				'node' in answer ? `n${answer.node}` : [answer.h, answer.f ?? []].flat().join(':')
			)
			.join()
};
