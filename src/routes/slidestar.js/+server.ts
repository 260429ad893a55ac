import script from '../../../dist/slidestar.js?raw';

export const prerender = true;

export const GET = () => new Response(script, { headers: { 'content-type': 'text/javascript' } });
