import { counted, number } from './formats.ts';

const nodes = (count: number) => counted(count, 'node');

export const lab = {
	label: 'Search lab',
	close: 'Close',
	copied: 'Copied',
	notCopied: 'The browser refused to copy. Select the text and copy it yourself.',
	addPanel: 'Add panel',
	explain: 'Explain',
	fixValue: (setting: string) => `New value for ${setting}`,
	fix: 'Use this value',
	useLikely: (setting: string) => `Read it as ${setting}`,
	leaveOut: 'Leave it out',
	useInstead: (heuristic: string) => `Use ${heuristic}`,
	useDefault: 'Use the default',
	largeLimit: (asked: number, allowed: number) =>
		`This link asks to keep ${nodes(asked)} per search, which can take gigabytes of memory. It is running with ${number(allowed)}.`,
	allowLarge: (asked: number) => `Allow ${nodes(asked)}`
};
