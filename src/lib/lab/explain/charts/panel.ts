import type { Run } from '../../state/run.svelte.ts';

export interface Charted {
	run: Run;
	name: string;
}
