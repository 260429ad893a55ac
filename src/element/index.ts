// The order matters: in a worker, the script ends with the first of these.
import './worker-part.ts';
import { SlideStar } from './slide-star.svelte.ts';

// A page may include the script more than once.
if (!customElements.get('slide-star')) customElements.define('slide-star', SlideStar);
