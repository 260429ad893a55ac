import Pencil from '@lucide/svelte/icons/pencil';
import Plus from '@lucide/svelte/icons/plus';
import Sliders from '@lucide/svelte/icons/sliders-horizontal';
import type { LabPlan } from '../../settings/page.ts';
import { MAX_PANELS } from '../../settings/page-settings.ts';
import type { Frame } from '../state/frame.svelte.ts';
import type { Lab } from '../state/lab.svelte.ts';
import { withPanelAdded } from '../state/panel-edits.ts';

/** Buttons beside the boards, or in a small frame entries of the menu. */
export const setupActions = (lab: Lab, frame: Frame, plan: LabPlan) => [
	{
		icon: Pencil,
		label: lab.text.setup.edit,
		onclick: () => (lab.dialog = { name: 'boards', role: 'start' })
	},
	{
		icon: Sliders,
		label: lab.text.options.title,
		onclick: () => (lab.dialog = { name: 'options', panel: null })
	},
	{
		icon: Plus,
		label: lab.text.lab.addPanel,
		disabled: plan.panels.length === MAX_PANELS,
		onclick() {
			// A disabled button would drop the focus.
			if (plan.panels.length === MAX_PANELS - 1) frame.focus();
			lab.edit(withPanelAdded(plan));
		}
	}
];
