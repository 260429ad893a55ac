// The element and its worker share most of the engine, so the script is its own worker.
import { serveSolver } from '../lib/worker/solver-api.ts';

/** The build wraps the whole script in this function. */
declare const slidestarScript: () => void;

const SERVING = 'serving';

if (typeof document === 'undefined') {
	serveSolver();
	// What follows needs a page.
	throw SERVING;
}

let address: string | undefined;

/** Stands in for the worker that the site builds separately. */
export default function SolverWorker() {
	const source = `try { (${slidestarScript})() } catch (end) { if (end !== '${SERVING}') throw end }`;
	address ??= URL.createObjectURL(new Blob([source], { type: 'text/javascript' }));
	return new Worker(address);
}
