const QUERIES = {
	dark: '(prefers-color-scheme: dark)',
	stillness: '(prefers-reduced-motion: reduce)',
	forcedColours: '(forced-colors: active)'
};

/** The visitor's system settings. A lab's own MediaQuery would outlive it, as labs are made outside components. */
export const system = $state({ dark: false, stillness: false, forcedColours: false });

if (typeof matchMedia === 'function')
	for (const name of Object.keys(QUERIES) as (keyof typeof QUERIES)[]) {
		const query = matchMedia(QUERIES[name]);
		system[name] = query.matches;
		query.addEventListener('change', ({ matches }) => (system[name] = matches));
	}
