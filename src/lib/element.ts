// The types of `slidestar/element`.
import type { Result } from './search/search.ts';

export interface SlideStarEvents extends HTMLElementEventMap {
	step: CustomEvent<{ step: number }>;
	/** A panel whose search failed has no result. */
	finish: CustomEvent<{ results: (Result | null)[] }>;
	/** `query`, after the site's address, is a link that replays the answers. */
	score: CustomEvent<{ right: number; asked: number; query: string }>;
}

export interface SlideStarElement extends HTMLElement {
	play(): void;
	pause(): void;
	/** Pauses at a number of expansions, or at `'end'`. */
	seek(step: number | 'end'): void;
	addEventListener<Type extends keyof SlideStarEvents>(
		type: Type,
		listener: (this: SlideStarElement, event: SlideStarEvents[Type]) => void,
		options?: boolean | AddEventListenerOptions
	): void;
	addEventListener(...given: Parameters<HTMLElement['addEventListener']>): void;
	removeEventListener<Type extends keyof SlideStarEvents>(
		type: Type,
		listener: (this: SlideStarElement, event: SlideStarEvents[Type]) => void,
		options?: boolean | EventListenerOptions
	): void;
	removeEventListener(...given: Parameters<HTMLElement['removeEventListener']>): void;
}

declare global {
	interface HTMLElementTagNameMap {
		'slide-star': SlideStarElement;
	}
}
