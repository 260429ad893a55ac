import { mount, unmount, untrack } from 'svelte';
import Guest from '../lib/lab/Guest.svelte';
import { Lab } from '../lib/lab/state/lab.svelte.ts';
import { boardNotes, readLab, writeLab, type LabSettings } from '../lib/settings/lab.ts';
import { PAGE_SETTINGS } from '../lib/settings/page-settings.ts';
import { fromPairs, LAB_NAMES, merged, type Written } from '../lib/settings/query.ts';
import { kebabCase } from '../lib/settings/schema.ts';
import { styles } from './styles.ts';

const HOST_CSS =
	':host{display:block;box-sizing:border-box;width:100%;overflow:hidden;border-radius:12px}' +
	':host([hidden]){display:none}';

/** Where the visitor paused and looked means nothing in another puzzle. */
const OF_ONE_PUZZLE = ['step', 'zoom', 'select'];
/** The settings that leave an exercise, and so its answers, as they are. */
const OUTWARD = ['lang', 'theme', 'height', 'controls'];

/** The site is beside its script. A copy on disk, or in a bundle, has none. */
const script = (globalThis.document?.currentScript as HTMLScriptElement | null)?.src;
const site = /^(https?:.*\/)slidestar\.js(\?|$)/.exec(script ?? '')?.[1];

/** Under server rendering there is no DOM, and importing this must do no harm. */
const Base = globalThis.HTMLElement ?? Object;

function sheetOf(css: string) {
	const sheet = new CSSStyleSheet();
	sheet.replaceSync(css);
	return sheet;
}

/** The language that `element` inherits, also from beyond any shadow roots around it. */
function languageAround(element: Element): string | undefined {
	const root = element.getRootNode();
	const parent = element.parentElement ?? (root instanceof ShadowRoot ? root.host : null);
	return parent ? (parent.getAttribute('lang') ?? languageAround(parent)) : undefined;
}

export class SlideStar extends Base {
	static observedAttributes = LAB_NAMES.map(kebabCase);

	#lab = this.#labWith({});
	#attributes: Written = {};
	#takeDown: (() => void) | null = null;
	readonly #root = this.attachShadow({ mode: 'open' });
	/** A misspelt attribute cannot be listed among the observed ones. */
	readonly #misspellings = new MutationObserver(() => this.#readAttributes());

	connectedCallback() {
		if (this.#takeDown) return;
		this.#readAttributes();
		this.#misspellings.observe(this, { attributes: true });
		const guest = mount(Guest, { target: this.#root, props: { lab: this.#lab } });
		const stopReporting = $effect.root(() => this.#report(this.#lab));
		this.#takeDown = () => {
			stopReporting();
			this.#misspellings.disconnect();
			this.#lab = this.#labWith(this.#lab.link);
			void unmount(guest);
			this.#takeDown = null;
		};
	}

	disconnectedCallback() {
		// An element that is only being moved is back by then, and keeps its searches.
		queueMicrotask(() => this.isConnected || this.#takeDown?.());
	}

	attributeChangedCallback(name: string) {
		this.#readAttributes(name);
	}

	play() {
		const rewind = this.#lab.settings.step === Infinity && { step: undefined };
		this.#command(({ timeline }) => timeline.play(), { autoplay: true, ...rewind });
	}

	pause() {
		this.#command(({ timeline }) => timeline.pause(), { autoplay: undefined });
	}

	/** Pauses at a number of expansions, or at `'end'`. */
	seek(given: number | 'end') {
		const step = PAGE_SETTINGS.step.read(given);
		if (step === undefined) throw new RangeError('seek takes a whole number from 0 up, or "end"');
		this.#command(({ timeline }) => timeline.seek(step), { step, autoplay: undefined });
	}

	#labWith(settings: LabSettings) {
		const around = () => ({ lang: PAGE_SETTINGS.lang.read(languageAround(this)) });
		return new Lab(
			{ guest: true, around, site, scored: (score) => this.#send('score', score) },
			settings
		);
	}

	/** A lab with nothing to play yet is told how to open instead. */
	#command(act: (lab: Lab) => void, opening: LabSettings) {
		untrack(() => (this.#lab.runs.length > 0 ? act(this.#lab) : this.#lab.adjust(opening)));
	}

	/** Applies what changed or was just `set` again, and keeps what the visitor has changed since. */
	#readAttributes(set?: string) {
		const before = this.#attributes;
		const after = fromPairs(Array.from(this.attributes, ({ name, value }) => [name, value]));
		const changed = Object.keys({ ...before, ...after }).filter(
			(name) => before[name] !== after[name] || kebabCase(name) === set
		);
		const patch: Written = Object.fromEntries(changed.map((name) => [name, after[name]]));
		if ('start' in patch || 'goal' in patch)
			for (const name of OF_ONE_PUZZLE) patch[name] = after[name];
		if (changed.some((name) => !OUTWARD.includes(name))) patch.answers = after.answers;
		this.#attributes = after;
		untrack(() => {
			const lab = this.#lab;
			if (changed.length > 0)
				lab.load(readLab(merged(writeLab(lab.link), patch)), {
					keepPlace: !('step' in patch || 'autoplay' in patch),
					notes: boardNotes(after)
				});
			const { height } = lab.settings;
			const fixed = typeof height === 'number' ? `:host{height:${height}px}` : '';
			this.#root.adoptedStyleSheets = [sheetOf(HOST_CSS + fixed), styles()];
		});
	}

	/** Listeners run afterwards, so that they may call this element's methods. */
	#send(type: string, detail: object) {
		const event = new CustomEvent(type, { detail, bubbles: true, composed: true });
		queueMicrotask(() => this.dispatchEvent(event));
	}

	#report(lab: Lab) {
		const step = $derived(lab.shown ? lab.timeline.step : undefined);
		const finished = $derived(
			lab.shown && lab.runs.length > 0 && lab.timeline.atEnd ? lab.runs : null
		);
		$effect(() => {
			if (step !== undefined) this.#send('step', { step });
		});
		$effect(() => {
			if (finished)
				this.#send('finish', { results: untrack(() => finished.map((run) => run.result)) });
		});
	}
}
