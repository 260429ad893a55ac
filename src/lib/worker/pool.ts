import { Connection } from './connection.ts';
import type { StudyApi } from './study-api.ts';
import StudyWorker from './study.worker.ts?worker';

/** More would mostly add memory: each may hold millions of nodes. */
const MOST_WORKERS = 8;
/** Longer than any one call may search. */
const SILENT_SECONDS = 60;

/** Its worker does not start before it is used. */
export const studyWorker = () => new Connection<StudyApi>(StudyWorker, SILENT_SECONDS);

/** One connection for each core. */
export const studyPool = () =>
	Array.from({ length: Math.min(navigator.hardwareConcurrency || 2, MOST_WORKERS) }, studyWorker);

export type Pool = ReturnType<typeof studyPool>;
