import { parentPort, type MessagePort } from 'node:worker_threads';
import { expose } from 'comlink';
import nodeEndpoint from 'comlink/dist/umd/node-adapter.js';
import { studyApi } from '../lib/worker/study-api.ts';

expose(studyApi, nodeEndpoint(parentPort as MessagePort));
