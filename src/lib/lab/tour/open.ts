import { InputError } from '../../puzzle/input-error.ts';
import type { Language } from '../../settings/schema.ts';
import { readTour } from '../../tour/format.ts';
import type { TourProblem } from '../../tour/problems.ts';
import type { Tour } from '../../tour/tour.ts';
import { SHIPPED, tourText } from '../../tour/travel.ts';

/** The tour that a `tour` setting names. Only the shipped one differs by language. */
export async function openTour(setting: string): Promise<(language: Language) => Tour> {
	if (setting === SHIPPED) return (await import('../../text/intro-tour.ts')).introTourIn;
	const tour = readTour(await tourText(setting, document.baseURI));
	if (tour.moments.length === 0) throw new InputError<TourProblem>({ code: 'no-moments' });
	return () => tour;
}

export const problemOpening = (setting: string, error: unknown): TourProblem =>
	error instanceof InputError ? error.problem : { code: 'unreachable', address: setting };
