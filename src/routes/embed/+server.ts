// An iframe has no use for the router, so its page runs on the element's modules instead.
import { readFileSync } from 'node:fs';
import { dev } from '$app/environment';
import type { Manifest } from 'vite';

export const prerender = true;
export const trailingSlash = 'always';

const ENTRY = 'src/element/embed.ts';

/** The entry and all that it imports, so that they come in one round trip. */
function scripts(): string[] {
	if (dev) return [`/${ENTRY}`];
	const manifest: Manifest = JSON.parse(readFileSync('dist/element/manifest.json', 'utf8'));
	const needed = new Set([ENTRY]);
	for (const part of needed) manifest[part].imports?.forEach((other) => needed.add(other));
	return Array.from(needed, (part) => `../element/${manifest[part].file}`);
}

export function GET() {
	const [entry, ...imported] = scripts();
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
