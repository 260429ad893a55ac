import type { Language } from '../../settings/schema.ts';
import { en } from '../../text/en/index.ts';
import type { Dictionary } from '../../text/index.ts';

/** Words in every language. English is at hand, and each other is fetched when first asked for. */
export class Translations<Words> {
	private arrived = $state.raw<Partial<Record<Language, Words>>>({});
	private readonly asked: Partial<Record<Language, Promise<unknown>>> = {};

	constructor(
		readonly english: Words,
		private readonly fetchers: Record<Exclude<Language, 'en'>, () => Promise<Words>>
	) {}

	/** Undefined while they are on their way. English stands in for words that cannot be fetched. */
	in(language: Language): Words | undefined {
		if (language === 'en') return this.english;
		this.asked[language] ??= this.fetchers[language]()
			.catch(() => this.english)
			.then((words) => (this.arrived = { ...this.arrived, [language]: words }));
		return this.arrived[language];
	}
}

export const LAB_WORDS = new Translations<Dictionary>(en, {
	vi: async () => (await import('../../text/vi/index.ts')).vi,
	zh: async () => (await import('../../text/zh/index.ts')).zh
});
