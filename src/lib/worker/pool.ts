import { Connection } from './connection.ts';
import type { StudyApi } from './study-api.ts';
import StudyWorker from './study.worker.ts?worker';

/** More would mostly add memory: each may hold millions of nodes. */
const MOST_WORKERS = 8;

/** One connection for each core. None starts its worker before it is used. */
export const studyPool = () =>
	Array.from(
		{ length: Math.min(navigator.hardwareConcurrency || 2, MOST_WORKERS) },
		() => new Connection<StudyApi>(StudyWorker)
	);

export type Pool = ReturnType<typeof studyPool>;
