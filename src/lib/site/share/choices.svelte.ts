import type { LabSettings } from '../../settings/lab.ts';

/** What the visitor has chosen in the dialog. It outlasts a change of tab, and the dialog's closing. */
export class Choices {
	tab = $state<'embed' | 'step' | 'search' | 'solution'>('embed');
	way = $state<'iframe' | 'link' | 'element' | 'file'>('iframe');
	opening = $state<'step' | 'start' | 'play' | 'loop'>('step');
	controls = $state<LabSettings['controls']>('playback');
	/** These two suit the lab until they are chosen. */
	height = $state<number | 'auto'>();
	panel = $state<number | 'all'>();
	wholeSearch = $state(true);
}
