import { number } from './formats.ts';

export const tree = {
	label: (name: string) => `Search tree of ${name}`,
	help: 'Down arrow selects the start and then a child, up arrow the parent, left and right arrows a sibling. Enter inspects the node, Escape lets go of it. Plus and minus zoom, and Shift with an arrow pans.',
	duplicate: 'dup',
	ghost: 'searched only by another panel',
	cutOff: 'cut off: over the bound, or at the depth limit',
	heldAt: (step: number) => `Drawn up to step ${number(step)}; the search went on`,
	roots: ['start', 'goal'],
	zoomIn: 'Zoom in (+)',
	zoomOut: 'Zoom out (−)',
	fit: 'Fit the whole tree (0)',
	follow: 'Follow the current node (F)',
	inspect: 'Inspect',
	expandedAt: (step: number) => `expanded at step ${number(step)}`,
	minimap: 'Overview of the whole tree. Click to go there.',
	noRelative: {
		parent: 'The start has no parent.',
		child: 'No children at this step.',
		previous: 'No earlier sibling.',
		next: 'No later sibling.'
	}
};
