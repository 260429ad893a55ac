// A tour as plain text. docs/tours.md describes the format.
import { InputError } from '../puzzle/input-error.ts';
import type { MomentProblem, TourProblem } from './problems.ts';
import { ASKS, changed, newMoment, newTour, type Moment, type Tour } from './tour.ts';

const VERSION = '1';
export const LIMITS = { mostBytes: 200_000, mostMoments: 200 };

const FIRST_LINE = /^\s*slidestar[ -]tour[ \t]+(\S+)/i;
/** Three hyphens, or the dash that a word processor makes of them. */
const SEPARATOR = /^(-{3,}|[–—][–—-]*)$/;
const FIELD = /^([a-z]+)\s*[:：]\s*(.*)$/is;
const ONCE_ONLY = ['view', 'change', 'reveal'];

export const isTourText = (text: string) => FIRST_LINE.test(text);

/** Throws only if the text is no tour at all. Whatever is wrong with a moment stays in that moment. */
export function readTour(text: string): Tour {
	if (text.length > LIMITS.mostBytes) throw tooLarge();
	const [first, ...lines] = unwrapped(text);
	const version = FIRST_LINE.exec(first ?? '')?.[1];
	if (!version) throw new InputError<TourProblem>({ code: 'not-a-tour' });
	if (version !== VERSION) throw new InputError<TourProblem>({ code: 'newer-version', version });

	const tour = newTour();
	const blocks: string[][] = [[]];
	for (const line of lines) {
		const { name, value } = fieldOf(line);
		const inHead = blocks.length === 1 && blocks[0].length === 0;
		if (SEPARATOR.test(line)) blocks.push([]);
		else if (inHead && name === 'title') tour.title = value;
		else if (inHead && isComment(line)) tour.comments.push(line);
		else blocks[blocks.length - 1].push(line);
	}
	for (const block of blocks) {
		if (block.every(isComment)) (tour.moments.at(-1)?.otherLines ?? tour.comments).push(...block);
		else tour.moments.push(readMoment(block, tour.moments.at(-1)));
		if (tour.moments.length > LIMITS.mostMoments) throw tooLarge();
	}
	return tour;
}

export function writeTour({ title, comments, moments }: Tour): string {
	const head = [`slidestar tour ${VERSION}`, ...fields('title', title), ...comments];
	return [head, ...moments.map(linesOf)].map((lines) => lines.join('\n')).join('\n\n---\n') + '\n';
}

/** The first line of a moment that could not be read, if any. */
export function lineProblemOf({ otherLines }: Moment): MomentProblem | undefined {
	const line = otherLines.find((line) => !isComment(line));
	if (line === undefined) return;
	return { code: ONCE_ONLY.includes(fieldOf(line).name) ? 'repeated-line' : 'unread-line', line };
}

export const tooLarge = () => new InputError<TourProblem>({ code: 'too-large', ...LIMITS });

const isComment = (line: string) => line.startsWith('#');

function fieldOf(line: string) {
	const [, name = '', value = ''] = FIELD.exec(line) ?? [];
	return { name: name.toLowerCase(), value };
}

/** The lines that hold something. One that is indented further than the last continues it. */
function unwrapped(text: string): string[] {
	const lines: string[] = [];
	let lastIndent = Infinity;
	for (const written of text.split(/\r\n?|\n/)) {
		const line = written.trim();
		if (line === '') continue;
		const indent = written.length - written.trimStart().length;
		const last = lines.at(-1) ?? '';
		if (indent > lastIndent && FIELD.test(last)) {
			// Chinese has no spaces, and nor has a link.
			const gapless = /[\p{sc=Han}，。：；？！、&]$/u.test(last.slice(-2)) || line.startsWith('&');
			lines[lines.length - 1] += (gapless ? '' : ' ') + line;
		} else {
			lines.push(line);
			lastIndent = indent;
		}
	}
	return lines;
}

/** A whole link may be pasted: only its settings count. */
const queryIn = (link: string) => link.replace(/^[^?=]*\?/, '');

function readMoment(lines: string[], before: Moment | undefined): Moment {
	const moment = newMoment(before ? changed(before.view, before.reveal) : '');
	let viewed = false;
	for (const line of lines) {
		const { name, value } = fieldOf(line);
		const word = value.toLowerCase();
		const ask = ASKS.find((ask) => ask === word);
		if ((name === 'view' || name === 'change') && !viewed) {
			moment.view = name === 'view' ? queryIn(value) : changed(moment.view, queryIn(value));
			viewed = true;
		} else if (name === 'caption' || name === 'because')
			moment[name] = `${moment[name]}\n${value}`.trim();
		else if (name === 'right' || name === 'wrong')
			moment.choices.push({ text: value, right: name === 'right' });
		else if (name === 'ask' && ask && !moment.ask) moment.ask = ask;
		else if (name === 'reveal' && !moment.reveal) moment.reveal = queryIn(value);
		else if (name === 'mark' && word === 'n') moment.witness = true;
		else moment.otherLines.push(line);
	}
	if (moment.choices.length > 0) moment.ask ??= 'choice';
	return moment;
}

/** One line for each line of `text`, so that no text can pass for another field. */
const fields = (name: string, text: string) =>
	text.split(/[\r\n]/).flatMap((line) => (line.trim() ? `${name}: ${line.trim()}` : []));

const linesOf = (moment: Moment) => [
	`view: ?${moment.view}`,
	...fields('mark', moment.witness ? 'n' : ''),
	...fields('caption', moment.caption),
	...fields('ask', moment.ask ?? ''),
	...moment.choices.flatMap(({ text, right }) => fields(right ? 'right' : 'wrong', text)),
	...fields('reveal', moment.reveal),
	...fields('because', moment.because),
	...moment.otherLines
];
