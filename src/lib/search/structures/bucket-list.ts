import { NO_NODE } from '../recorder.ts';

/** Adds a node to a bucket's linked list, whose first and last node are at `bucket` in `ends`. */
export function addToBucket(
	ends: Int32Array,
	links: Int32Array,
	bucket: number,
	node: number,
	newestFirst: boolean
) {
	const first = ends[bucket];
	if (first === NO_NODE || newestFirst === true) {
		links[node] = first;
		ends[bucket] = node;
	} else {
		links[node] = NO_NODE;
		links[ends[bucket + 1]] = node;
	}
	ends[bucket + 1] = node;
}
