import { counted, number } from '../formats.ts';

export const share = {
	title: 'Share',
	what: 'What to share',
	embed: 'Link or embed',
	export: 'Export this step',
	how: 'How to share it',
	ways: { iframe: 'Iframe', link: 'Link', element: 'Element', file: 'Offline file' },
	help: {
		iframe: 'Works in Canvas, Moodle, Jupyter and almost anywhere else.',
		link: 'Opens the whole lab at this exact step.',
		element: 'For pages where you can add a script, such as reveal.js slides or MkDocs.',
		file: 'One HTML file with everything in it. It needs no network.'
	},
	local:
		'This address works only on this computer. For students, put the site on a web host and share from there, or use the offline file.',
	opens: 'It opens',
	openings: {
		step: (step: number) => `Paused at step ${number(step)}`,
		start: 'At the start, waiting',
		play: 'Playing',
		loop: 'Playing in a loop'
	},
	controls: 'Controls',
	controlNames: { playback: 'Playback', full: 'All', none: 'None' },
	height: 'Height',
	pixels: (height: number) => `${height} px`,
	autoHeight: 'Fit the content',
	code: 'Text to copy',
	copy: 'Copy',
	download: 'Download',
	preview: 'Live preview',
	frameTitle: (panels: string) => `Slidestar: ${panels}`,
	failed: 'The file could not be made. Try again, or choose an earlier step.',

	panel: 'Panel',
	allPanels: 'All panels',
	nothing: 'There is no tree to export yet.',
	formats: {
		svg: { name: 'SVG', help: 'The tree with its legend, sharp at any size.' },
		png: { name: 'PNG', help: 'The same as pixels, for a tree of any size.' },
		dot: { name: 'Graphviz DOT', help: 'To lay out and restyle with Graphviz.' },
		forest: { name: 'LaTeX forest', help: 'A complete document, for small trees.' },
		csv: { name: 'CSV', help: 'OPEN and CLOSED after every step, for a spreadsheet.' },
		markdown: { name: 'Markdown', help: 'The same table, for an answer key.' }
	},
	onePanel: 'Choose one panel for this format.',
	tooLarge: {
		nodes: (size: number, most: number) =>
			`The tree has ${counted(size, 'node')}, and this format takes up to ${number(most)}. Go back to an earlier step, or use PNG.`,
		steps: (size: number, most: number) =>
			`That is ${counted(size, 'step')}, and the table takes up to ${number(most)}. Go back to an earlier step.`
	},
	figureTitle: (name: string, expanded: number, length: number | null) =>
		`${name}: ${number(expanded)} expanded${length === null ? '' : `, solved in ${counted(length, 'move')}`}`,
	cardKey:
		'On a board, the badge is the step that expanded it, and a dashed border means the frontier.',
	tableHeading: [
		'Step',
		'Node',
		'Board',
		'g',
		'h',
		'f',
		'Children',
		'OPEN (next first, with f)',
		'CLOSED'
	]
};
