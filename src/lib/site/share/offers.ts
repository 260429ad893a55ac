// The files that each tab of the dialog offers.
import { max } from 'd3';
import { ExportFailure } from '../../export/failure.ts';
import type { Subject } from '../../export/figure.ts';
import type { Shot, Studio } from '../../export/film/film.ts';
import { FILM_FORMATS, MOST_IMAGES } from '../../export/film/index.ts';
import { searchFilm } from '../../export/film/search-film.ts';
import { solutionFilm } from '../../export/film/solution-film.ts';
import { excessOver, FORMATS, type ExportStyle, type Format } from '../../export/formats.ts';
import { MOST_MOVES_DRAWN, SOLUTION_FORMATS, type Solution } from '../../export/solution.ts';
import { loadSolution } from '../../lab/solution/load.ts';
import type { Run } from '../../lab/state/run.svelte.ts';
import type { ShareWords } from '../../text/share.ts';
import { BYTE_ORDER_MARK } from '../save.ts';
import type { Recipe } from './maker.svelte.ts';

export interface Offer {
	name: string;
	help: string;
	/** Why it cannot be had. */
	obstacle: string | null;
	recipe: Recipe;
}

/** The panels chosen for export. */
export interface Chosen {
	panels: { run: Run; name: string; note: string }[];
	/** How the files' names begin. */
	stem: string;
	words: ShareWords;
	style(): ExportStyle;
}

const entries = <Table extends object>(table: Table) =>
	Object.entries(table) as [keyof Table, Table[keyof Table]][];

const file = (stem: string, extension: string, contents: BlobPart) => ({
	name: `${stem}.${extension}`,
	parts: [extension === 'csv' ? BYTE_ORDER_MARK : '', contents]
});

function subjectsAt({ panels, words }: Chosen, wanted: number): Subject[] {
	return panels.flatMap(({ run, name, note }) => {
		const step = Math.min(wanted, run.lastStep);
		const title = words.figureTitle(name, step, run.resultAt(step)?.length ?? null);
		return step < 0 ? [] : [{ trace: run.trace, step, title, note }];
	});
}

export function stepOffers(chosen: Chosen, step: number): Offer[] {
	const { words, stem } = chosen;
	const subjects = subjectsAt(chosen, step);
	function obstacleTo(format: Format) {
		if (subjects.length === 0) return words.nothing;
		if (subjects.length > 1 && !format.sideBySide) return words.onePanel;
		const excess = excessOver(format, subjects);
		return excess && words.tooLarge[excess.of](excess.size, excess.most);
	}
	return entries(FORMATS).map(([name, format]: [keyof typeof FORMATS, Format]) => ({
		...words.formats[name],
		obstacle: obstacleTo(format),
		async recipe(studio) {
			const contents = await studio.run(format.write(subjects, chosen.style()));
			return file(`${stem}-step-${max(subjects, ({ step }) => step)}`, format.extension, contents);
		}
	}));
}

function filmOffers(
	{ words }: Chosen,
	stem: string,
	obstacleTo: (moves: boolean) => string | null,
	shoot: (moves: boolean, studio: Studio) => Promise<Shot[]>
): Offer[] {
	return entries(FILM_FORMATS).map(([name, { moves, load }]) => ({
		...words.films[name],
		obstacle: obstacleTo(moves),
		async recipe(studio) {
			const { encode } = await load().catch(() => Promise.reject(new ExportFailure('unloaded')));
			const { extension, parts } = await encode(await shoot(moves, studio), studio);
			return { name: `${stem}.${extension}`, parts };
		}
	}));
}

export function searchOffers(chosen: Chosen, upTo: number): Offer[] {
	const { words, stem } = chosen;
	const last = max(subjectsAt(chosen, upTo), ({ step }) => step) ?? -1;
	const obstacleTo = (moves: boolean) => {
		if (last < 0) return words.nothing;
		return moves || last <= MOST_IMAGES ? null : words.tooManyImages(last, MOST_IMAGES);
	};
	return filmOffers(chosen, `${stem}-search`, obstacleTo, (moves, studio) =>
		studio.run(searchFilm((step) => subjectsAt(chosen, step), last, moves, chosen.style()))
	);
}

export function solutionOffers(chosen: Chosen): Offer[] {
	const { words, panels } = chosen;
	const [{ run, name, note }] = panels;
	const stem = `${chosen.stem}-solution`;
	const length = run.result?.length ?? null;
	const obstacleTo = (most: number) => {
		if (length === null) return words.solution.none;
		return length > most ? words.solution.tooLong(length, most) : null;
	};
	async function solution(): Promise<Solution> {
		const { rows, exact } = await loadSolution(run);
		const title = words.solution.title(name, length ?? 0);
		const leftName = words.solution.left[run.task.cost](exact);
		const [meaning] = note.split(' · ');
		return {
			task: run.task,
			title,
			note: `${meaning} · ${words.solution.directions}`,
			leftName,
			stations: rows()
		};
	}
	return [
		...entries(SOLUTION_FORMATS).map(([name, { extension, mostMoves, write }]): Offer => ({
			...words.solution.formats[name],
			obstacle: obstacleTo(mostMoves),
			recipe: async (studio) =>
				file(stem, extension, await studio.run(write(await solution(), chosen.style())))
		})),
		...filmOffers(
			chosen,
			stem,
			() => obstacleTo(MOST_MOVES_DRAWN),
			async (moves) => solutionFilm(await solution(), moves, chosen.style())
		)
	];
}
