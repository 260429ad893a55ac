import { InputError } from '../../puzzle/input-error.ts';
import type { Language } from '../../settings/schema.ts';
import { readTour } from '../../tour/format.ts';
import type { TourProblem } from '../../tour/problems.ts';
import { tourText } from '../../tour/travel.ts';

/** The tour that a `tour` setting names. `site` is where the shipped one lies. */
export async function openTour(setting: string, language?: Language, site?: string) {
	const tour = readTour(await tourText(setting, document.baseURI, language, site));
	if (tour.moments.length === 0) throw new InputError<TourProblem>({ code: 'no-moments' });
	return tour;
}

export const problemOpening = (setting: string, error: unknown): TourProblem =>
	error instanceof InputError ? error.problem : { code: 'unreachable', address: setting };
