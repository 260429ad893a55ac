import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import compat from 'eslint-plugin-compat';
import svelte from 'eslint-plugin-svelte';
import globals from 'globals';
import ts from 'typescript-eslint';

// Each folder of src/lib may import only those listed before it.
const LAYERS = [
	'puzzle',
	'heuristics',
	'search',
	'trace',
	'settings',
	'study',
	'tour',
	'text',
	'worker',
	'tree',
	'export',
	'lab',
	'site'
];
const FIRST_LAYER_WITH_DOM = LAYERS.indexOf('worker');

function layerRules(layer, index) {
	const forbidden = ['$app/*', ...LAYERS.slice(index + 1).map((later) => `**/../${later}/**`)];
	const pure = index < FIRST_LAYER_WITH_DOM;
	if (pure) forbidden.push('svelte', 'svelte/*');
	if (layer !== 'worker') forbidden.push('comlink');
	return {
		files: [`src/lib/${layer}/**`],
		rules: {
			'no-restricted-imports': ['error', { patterns: forbidden }],
			'no-restricted-globals': ['error', ...(pure ? ['window', 'document'] : [])]
		}
	};
}

// Newer than the oldest browsers in package.json. The compat plugin sees no methods or attributes.
const TOO_NEW = [
	'CallExpression[arguments.length=0] > MemberExpression[property.name=reset][object.name=/^(pen|context|ctx)$/]',
	'MemberExpression[property.name=/^((show|hide|toggle)Popover|checkVisibility|startViewTransition|moveBefore|setHTMLUnsafe|requestClose|computedStyleMap|toBase64|fromBase64)$/][parent.type=CallExpression]',
	'MemberExpression[object.name=AbortSignal][property.name=any]',
	'MemberExpression[object.name=URL][property.name=/^(canParse|parse)$/]',
	'SvelteAttribute[key.name=/^(popover|popovertarget|closedby|commandfor|onscrollend)$/]'
].map((selector) => ({ selector, message: 'Safari 16.4 lacks this.' }));

export default defineConfig(
	{ ignores: ['.svelte-kit', 'build', 'dist', 'test-results'] },
	js.configs.recommended,
	ts.configs.strict,
	svelte.configs.recommended,
	svelte.configs.prettier,
	{
		languageOptions: { globals: { ...globals.browser, ...globals.node } },
		rules: {
			'no-eval': 'error',
			'no-new-func': 'error',
			// Links are built from the site's root, which the routes resolve and pass down.
			'svelte/no-navigation-without-resolve': 'off'
		}
	},
	{
		files: ['**/*.svelte', '**/*.svelte.ts'],
		languageOptions: { parserOptions: { parser: ts.parser } }
	},
	{
		files: ['src/**'],
		ignores: ['src/cli/**', '**/+server.ts'],
		plugins: { compat },
		settings: { lintAllEsApis: true },
		rules: { 'compat/compat': 'error', 'no-restricted-syntax': ['error', ...TOO_NEW] }
	},
	LAYERS.map(layerRules)
);
