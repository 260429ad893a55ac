export const site = {
	name: 'Slidestar',
	tagline: 'See heuristic search',
	description:
		'Watch A* and ten other searches solve sliding puzzles side by side, with exact counts and every step explained.',
	needsScript: 'This page needs JavaScript: the searches run in your browser.',
	navigation: 'Site',
	menu: 'Menu',
	language: 'Language',
	pages: {
		lab: 'Lab',
		examples: 'Examples',
		learn: 'Learn',
		practice: 'Practice',
		check: 'Check my work',
		experiment: 'Experiment',
		heuristics: 'Heuristics'
	},
	useTheme: { light: 'Switch to the light theme', dark: 'Switch to the dark theme' },
	openInLab: 'Open in the lab',
	shareButton: 'Share',
	cancel: 'Cancel',
	working: 'Working…',
	unloaded: {
		title: 'This page could not be loaded',
		offline: 'You are offline. Reconnect, then try again.',
		failed:
			'Its files did not arrive: the connection may have dropped, or the site may have been updated.',
		missing: 'There is no page at this address.',
		retry: 'Try again'
	}
};
