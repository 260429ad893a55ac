import { distance } from 'fastest-levenshtein';

const letters = (name: string) => name.toLowerCase().replace(/[-_]/g, '');
const sorted = (name: string) => [...name].sort().join('');

/**
 * The setting that an unknown name was meant to be, if any. Course sites and mail programs add
 * parameters of their own, so only a near miss counts, an abbreviation, or the stump of a link that
 * was cut short. A short name is near many words, so there the value has to fit as well.
 */
export function likelySetting(
	name: string,
	value: string,
	known: readonly string[],
	takesValue: (setting: string) => boolean = () => true
) {
	const given = letters(name);
	const same = known.find((setting) => letters(setting) === given);
	return (
		same ??
		known.find((setting) => {
			const meant = letters(setting);
			if (given.length > (value === '' ? 1 : 3) && meant.startsWith(given)) return true;
			const slips = meant.length < 8 ? 1 : 2;
			if (Math.abs(given.length - meant.length) > slips) return false;
			if (given[0] === meant[0] && sorted(given) === sorted(meant)) return true;
			if (distance(given, meant) > slips) return false;
			return meant.length > 4 || (given[0] === meant[0] && takesValue(setting));
		})
	);
}
