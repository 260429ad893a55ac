// An iframe has no use for the router, so its page runs on the element's modules instead.
import { dev } from '$app/environment';
import { scriptsOf } from '../scripts-of.ts';

export const prerender = true;
export const trailingSlash = 'always';

const ENTRY = 'src/element/embed.ts';

export function GET() {
	const [entry, ...imported] = dev
		? [`/${ENTRY}`]
		: scriptsOf(ENTRY, 'dist/element/manifest.json').map((file) => `../element/${file}`);
	const page = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Slidestar</title>
<link rel="icon" href="../favicon.svg">
${imported.map((part) => `<link rel="modulepreload" href="${part}">`).join('\n')}
<script type="module" src="${entry}"></script>
<script>(0).toLocaleString() // loads the number formats while the lab is on its way</script>
</html>
`;
	return new Response(page, { headers: { 'content-type': 'text/html' } });
}
