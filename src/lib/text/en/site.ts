export const site = {
	name: 'Slidestar',
	tagline: 'See heuristic search',
	description:
		'Watch A* and six other searches solve sliding puzzles side by side, with exact counts and every step explained.',
	needsScript: 'The lab needs JavaScript: the searches run in your browser.',
	navigation: 'Site',
	lab: 'Lab',
	examples: 'Examples',
	useTheme: { light: 'Switch to the light theme', dark: 'Switch to the dark theme' }
};
