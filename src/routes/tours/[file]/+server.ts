import { LANGUAGES } from '$lib/settings/schema';
import { introTourIn } from '$lib/text/intro-tour';
import { writeTour } from '$lib/tour/format';
import { shippedFile } from '$lib/tour/travel';
import { error, text } from '@sveltejs/kit';

export const prerender = true;

export const entries = () => LANGUAGES.map((language) => ({ file: shippedFile(language) }));

export function GET({ params }) {
	const language = LANGUAGES.find((language) => shippedFile(language) === params.file);
	return language ? text(writeTour(introTourIn(language))) : error(404);
}
