import CheckWorker from './check.worker.ts?worker';
import type { CheckApi } from './check.worker.ts';
import { Connection } from './connection.ts';

/** A large board may take several searches for its optimum, each of up to 20 s. */
const SILENT_SECONDS = 180;

/** Its worker does not start before it is used. */
export const checker = () => new Connection<CheckApi>(CheckWorker, SILENT_SECONDS);
