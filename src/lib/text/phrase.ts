/** A sentence in which nodes can be links. */
export type Phrase = (string | { node: number })[];

export const phrase = (words: TemplateStringsArray, ...inserts: (string | Phrase)[]): Phrase =>
	words.flatMap((text, index) => ([text] as Phrase).concat(inserts[index] ?? []));
