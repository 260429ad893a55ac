import adapter from '@sveltejs/adapter-static';

/** @type {import('@sveltejs/kit').Config} */
export default {
	compilerOptions: {
		runes: true,
		discloseVersion: false,
		cssHash: ({ hash, css }) => `s${hash(css)}`
	},
	// A style in the page holds up nothing, and costs no request.
	kit: { adapter: adapter(), inlineStyleThreshold: Infinity }
};
