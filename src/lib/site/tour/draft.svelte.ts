import { attempt } from '../../puzzle/attempt.ts';
import { readTour, writeTour } from '../../tour/format.ts';
import type { TourProblem } from '../../tour/problems.ts';
import { newTour, type Tour } from '../../tour/tour.ts';

const KEY = 'slidestar:tour';

/** The tour being written. It is kept as text, so that even one that cannot be read is not lost. */
class Draft {
	text = $state(writeTour(newTour()));
	tour = $state(newTour());
	problem = $state.raw<TourProblem>();
	/** False where the browser refuses storage, or has no more. */
	kept = $state(true);
	/** The text before each change that could not be typed back. */
	earlier = $state<string[]>([]);

	/** Takes up what is stored, which another tab may have changed. */
	refresh() {
		try {
			const stored = localStorage.getItem(KEY);
			if (this.kept && stored !== null && stored !== this.text) this.read(stored);
		} catch {
			this.kept = false;
		}
	}

	/** To be called after typing into `tour`. */
	typed() {
		this.text = writeTour(this.tour);
		this.keep();
	}

	setText(text: string) {
		this.read(text);
		this.keep();
	}

	/** A change that can be undone. */
	change(make: (tour: Tour) => unknown) {
		this.earlier.push(this.text);
		make(this.tour);
		this.typed();
	}

	replace(text = writeTour(newTour())) {
		this.earlier.push(this.text);
		this.setText(text);
	}

	undo() {
		this.setText(this.earlier.pop() ?? this.text);
	}

	private read(text: string) {
		const { value = newTour(), problem } = attempt(() => readTour(text));
		[this.text, this.tour, this.problem] = [text, value, problem as TourProblem | undefined];
	}

	private keep() {
		try {
			localStorage.setItem(KEY, this.text);
			this.kept = true;
		} catch {
			this.kept = false;
		}
	}
}

export const draft = new Draft();
