import type { Encoder } from './film.ts';

interface FilmFormat {
	/** Whether it plays by itself. Otherwise it gets one shot for every step. */
	moves: boolean;
	load(): Promise<{ encode: Encoder }>;
}

export const FILM_FORMATS = {
	gif: { moves: true, load: () => import('./gif.ts') },
	video: { moves: true, load: () => import('./video.ts') },
	images: { moves: false, load: () => import('./images.ts') }
} satisfies Record<string, FilmFormat>;

export const MOST_IMAGES = 300;
