export const ASKS = ['next', 'h', 'choice'] as const;
export type Ask = (typeof ASKS)[number];

export interface Choice {
	text: string;
	right: boolean;
}

/** One stop of a tour or a lesson. It may be unfinished or wrong: `problemOf` says so. */
export interface Moment {
	/** The lab's settings and view, as a link's query. */
	view: string;
	caption: string;
	ask: Ask | null;
	choices: Choice[];
	/** What changes in the view once the question is answered, as a query. */
	reveal: string;
	/** Said once the question is answered. */
	because: string;
	/** Whether to mark n, the first node of the solution that is still to be expanded. */
	witness: boolean;
	/** Comments, and lines that could not be read. They are written back, so editing loses neither. */
	otherLines: string[];
}

export interface Tour {
	title: string;
	comments: string[];
	moments: Moment[];
}

export const newMoment = (view: string): Moment => ({
	view,
	caption: '',
	ask: null,
	choices: [],
	reveal: '',
	because: '',
	witness: false,
	otherLines: []
});

export const newTour = (): Tour => ({ title: '', comments: [], moments: [] });

/** `view` with the settings of `changes` in place of its own. One without a value is taken out. */
export function changed(view: string, changes: string): string {
	const nameOf = (part: string) => part.split('=')[0].trim();
	const parts = (query: string) => query.split('&').filter(Boolean);
	const names = new Set(parts(changes).map(nameOf));
	return [
		...parts(view).filter((part) => !names.has(nameOf(part))),
		...parts(changes).filter((part) => !/^[^=]*=\s*$/.test(part))
	].join('&');
}
