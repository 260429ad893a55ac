import { distance } from 'fastest-levenshtein';

const letters = (name: string) => name.toLowerCase().replace(/[-_]/g, '');
const sorted = (name: string) => [...name].sort().join('');

/**
 * The setting that an unknown name was meant to be, if any. Course sites and mail programs add
 * parameters of their own, so only a near miss counts, an abbreviation, or the stump of a link that was cut short.
 */
export function likelySetting(name: string, value: string, known: readonly string[]) {
	const given = letters(name);
	return known.find((setting) => {
		const meant = letters(setting);
		if (given.length > (value === '' ? 1 : 3) && meant.startsWith(given)) return true;
		const slips = meant.length < 5 ? 0 : meant.length < 8 ? 1 : 2;
		if (Math.abs(given.length - meant.length) > slips) return false;
		return (
			distance(given, meant) <= slips || (given[0] === meant[0] && sorted(given) === sorted(meant))
		);
	});
}
