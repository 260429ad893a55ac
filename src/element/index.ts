import type { SlideStarElement } from '../lib/element.ts';
import { SlideStar } from './slide-star.svelte.ts';

// A server has no elements, and a page may include the script more than once.
if (globalThis.customElements && !customElements.get('slide-star'))
	customElements.define('slide-star', SlideStar satisfies new () => SlideStarElement);
