import { counted } from '../formats.ts';

export const ui = {
	textBox: {
		folded: (lines: number) => `${counted(lines, 'line')}; only the top is shown.`,
		edit: 'Edit all',
		clear: 'Clear'
	},
	saveChart: (title: string) => `Save as SVG: ${title}`
};
