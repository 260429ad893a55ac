import { expose } from 'comlink';
import { review } from '../study/check/review.ts';
import { answer } from './answers.ts';

const checkApi = {
	review: (...given: Parameters<typeof review>) => answer(() => review(...given))
};

export type CheckApi = typeof checkApi;

expose(checkApi);
