import { readdirSync, readFileSync } from 'node:fs';
import { error } from '@sveltejs/kit';

export const prerender = true;

const FOLDER = 'dist/element';

export const entries = () => readdirSync(FOLDER).map((file) => ({ file }));

export function GET({ params: { file } }) {
	if (!readdirSync(FOLDER).includes(file)) error(404);
	return new Response(readFileSync(`${FOLDER}/${file}`), {
		headers: { 'content-type': file.endsWith('.js') ? 'text/javascript' : 'text/plain' }
	});
}
