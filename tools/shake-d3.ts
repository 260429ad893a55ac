import { parseAst, type Plugin } from 'vite';

/** Each d3 package is one file, where every ramp and curve made by a call would be kept, used or not. */
export const shakeD3: Plugin = {
	name: 'shake-d3',
	apply: 'build',
	transform: {
		filter: { id: /d3-[\w-]+\.mjs$/ },
		handler: (code) =>
			parseAst(code)
				.body.flatMap((node) => (node.type === 'VariableDeclaration' ? node.declarations : []))
				.flatMap(({ init }) => (init?.type === 'CallExpression' ? init : []))
				.reduceRight(
					(text, { start, end }) =>
						`${text.slice(0, start)}/*#__PURE__*/ (() => ${text.slice(start, end)})()${text.slice(end)}`,
					code
				)
	}
};
