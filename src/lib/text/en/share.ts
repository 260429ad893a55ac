import { counted, number } from './formats.ts';

export const share = {
	what: 'What to share',
	tabs: {
		embed: 'Link or embed',
		step: 'Export this step',
		search: 'For slides',
		solution: 'The solution'
	},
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

	tour: 'This shares the tour, from its first moment.',
	badTour: 'The tour could not be read, so it cannot go into an embed.',
	cancel: 'Cancel',
	making: 'Making the file…',
	received: (kilobytes: number) => `Fetching the lab: ${number(kilobytes)} kB so far…`,
	saved: (file: string) => `Saved ${file}.`,
	failures: {
		unreachable: () =>
			'The lab could not be fetched. Check the connection, or reload if the site asks you to sign in.',
		refused: (status: number) => `The server answered with error ${status} for slidestar.js.`,
		stalled: () => 'The server stopped sending the lab. Try again.',
		'not-the-script': () =>
			'The server sent something other than the whole of slidestar.js, perhaps a sign-in page. Reload, and try again.',
		'no-encoder': () =>
			'This browser cannot encode a video here. Use the GIF, or a current Chrome, Edge or Firefox over https.',
		unloaded: () => 'The part that writes this file could not be loaded. Reconnect or reload.',
		unknown: () => 'The browser could not make the file.'
	},
	extent: 'Steps',
	whole: 'The whole search',
	upTo: (step: number) => `Up to step ${number(step)}`,
	films: {
		gif: { name: 'GIF', help: 'Plays in a loop on any slide or page.' },
		video: {
			name: 'Video',
			help: 'For PowerPoint and Google Slides: MP4, or WebM if the browser has no other.'
		},
		images: { name: 'Images', help: 'A ZIP with one numbered 16:9 PNG for each step.' }
	},
	tooManyImages: (steps: number, most: number) =>
		`That is ${counted(steps, 'step')}, and the images go up to ${number(most)}. Pause at an earlier step, and export up to it.`,
	solution: {
		formats: {
			svg: { name: 'SVG', help: 'The boards in order, with g, h, f and what is left.' },
			png: { name: 'PNG', help: 'The same as pixels.' },
			latex: { name: 'LaTeX', help: 'The same as a complete document.' },
			csv: { name: 'CSV', help: 'One row for each board, for a spreadsheet.' },
			markdown: { name: 'Markdown', help: 'The same table, for an answer key.' }
		},
		none: 'This search has found no solution.',
		tooLong: (length: number, most: number) =>
			`The solution has ${counted(length, 'move')}, and this format takes up to ${number(most)}.`,
		title: (name: string, length: number) => `${name}: a solution of ${counted(length, 'move')}`,
		directions: 'directions are the blank’s',
		start: 'Start',
		moveOf: (count: number, length: number) => `Move ${number(count)} of ${number(length)}`,
		move: 'Move of the blank',
		tile: 'Tile',
		left: {
			unit: (exact: boolean) => (exact ? 'Moves really left' : 'Moves left on this path'),
			tile: (exact: boolean) => (exact ? 'Cost really left' : 'Cost left on this path')
		}
	},
	sourceKey:
		'n: order of generation. #: step of expansion. Dashed: frontier. Dotted: not pursued. Bold: solution.',
	table: {
		step: 'Step',
		iteration: 'Iteration',
		bound: 'Bound on f',
		depthLimit: 'Depth limit',
		side: 'Tree',
		fromStart: 'from the start',
		fromGoal: 'from the goal',
		node: 'Node',
		nodeAnew: 'Node (from n0 in each iteration)',
		board: 'Board',
		children: 'Children',
		afterwards: 'Then, after backing up',
		list: (name: string, order: string) => `${name} (${order}, with f)`,
		met: 'met',
		stuck: 'stuck'
	}
};
