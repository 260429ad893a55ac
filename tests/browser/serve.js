import { createServer } from 'node:http';
import sirv from 'sirv';

/** Serves folders at URL prefixes on a free local port, as a plain static host would, with any `.gz` beside a file. */
export async function serve(folders) {
	const mounts = Object.entries(folders).map(([prefix, folder]) => [
		prefix,
		sirv(folder, { dev: true, gzip: true })
	]);
	const server = createServer((request, response) => {
		const [prefix, handle] = mounts.find(([prefix]) => request.url.startsWith(prefix)) ?? [];
		if (!handle) return response.writeHead(404).end();
		request.url = request.url.slice(prefix.length - 1);
		handle(request, response);
	});
	await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
	return { origin: `http://127.0.0.1:${server.address().port}`, close: () => server.close() };
}
