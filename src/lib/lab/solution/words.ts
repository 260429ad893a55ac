import { solution } from '../../text/en/solution.ts';
import { Translations } from '../state/translations.svelte.ts';

export const SOLUTION_WORDS = new Translations(solution, {
	vi: async () => (await import('../../text/vi/solution.ts')).solution,
	zh: async () => (await import('../../text/zh/solution.ts')).solution
});

export type SolutionWords = typeof SOLUTION_WORDS.english;
