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

/** A scale would bring d3's colours and dates along, in case its range were made of them. */
const numericScales: Plugin = {
	name: 'numeric-scales',
	transform: {
		filter: { id: /d3-scale\.mjs$/ },
		handler: (code) => code.replace(' interpolate,', ' interpolateNumber as interpolate,')
	}
};

/** These do some work on being imported, which matters only to code that uses them. */
export const dropUnused: Plugin = {
	name: 'drop-unused',
	apply: 'build',
	transform: {
		filter: { id: /\/jsep\.js$|svelte\/src\/internal\/client\/dom\/elements\/custom-element\.js$/ },
		handler: () => ({ moduleSideEffects: false })
	}
};

/** The router unpacks Svelte's whole namespace, which would keep every export on every page. */
const namedImports: Plugin = {
	name: 'named-imports',
	apply: 'build',
	transform: {
		filter: { id: /kit\/src\/runtime\/client\/client\.js$/ },
		handler: (code) => code.replace(/const (\{.*\}) = svelte;/, "import $1 from 'svelte';")
	}
};

/** Makes constants of Svelte's switches for modes that are never on, so that their code can be dropped. */
const switchOff = (switches: string): Plugin => ({
	name: 'switch-off',
	apply: 'build',
	transform: {
		filter: { id: /svelte\/src\/internal\/(flags\/index|client\/dom\/hydration)\.js$/ },
		handler: (code) =>
			code
				.replace(new RegExp(`let (${switches}) = false`, 'g'), 'const $1 = false')
				.replace(
					new RegExp(`^\\t(${switches}) = (\\w+);`, 'gm'),
					'if ($2) throw new Error("$1 is left out of this build");'
				)
	}
});

/** Lucide builds each icon at run time from a list of its shapes. This writes the shapes out. */
const plainIcons: Plugin = {
	name: 'plain-icons',
	enforce: 'pre',
	transform: {
		filter: { id: /@lucide\/svelte\/dist\/icons\/[\w-]+\.svelte$/ },
		handler(code) {
			const shapes: [string, object][] = JSON.parse(
				/__iconData = (.*);/.exec(code)?.[1] ?? ''
			).node;
			const markup = shapes.map(
				([tag, attributes]) =>
					`<${tag} ${Object.entries(attributes)
						.map(([name, value]) => `${name}="${value}"`)
						.join(' ')}/>`
			);
			return `<script>let { size = 24, fill = 'none' } = $props();</script>
<svg width={size} height={size} {fill} viewBox="0 0 24 24" stroke="currentColor" stroke-width="2" stroke-linecap="round" stroke-linejoin="round" aria-hidden="true">${markup.join('')}</svg>`;
		}
	}
};

/** What the libraries can spare on a page. Icons then take only `size` and `fill`, and continuous scales map to numbers. */
export const slim = ({ hydrates }: { hydrates: boolean }) => [
	shakeD3,
	numericScales,
	dropUnused,
	plainIcons,
	namedImports,
	switchOff(hydrates ? '\\w+_flag' : '\\w+_flag|hydrating|hydrating_data')
];
