export const failures = {
	memory: 'The browser ran out of memory for this search. A lower node limit may help.',
	stopped: 'You stopped this search.',
	forbidden:
		'This page does not let the solver start. Its Content Security Policy needs the directive worker-src blob:',
	untrusted:
		'This page requires Trusted Types, and has no default policy that lets the solver’s worker start.',
	unloaded: 'Part of Slidestar could not load. Reconnect and try again, or reload the page.',
	worker: 'The background solver stopped unexpectedly. Your settings are unchanged.'
};
