/** A long computation that yields often, so that whoever runs it can keep a page responsive. */
export type Job<Value = void> = Generator<unknown, Value>;

const CHUNK = 1 << 15;

/** Calls `work` on successive pieces of [from, to), until it returns true. */
export function* inChunks(
	from: number,
	to: number,
	work: (from: number, to: number) => unknown
): Job {
	for (let begin = from; begin < to; begin += CHUNK) {
		if (begin > from) yield;
		if (work(begin, Math.min(begin + CHUNK, to)) === true) return;
	}
}

/** The same, with the last piece first. */
export const inChunksBackwards = (
	from: number,
	to: number,
	work: (from: number, to: number) => void
) => inChunks(from, to, (begin, end) => work(from + to - end, from + to - begin));

/** A job that yields the share of its work that is done. */
export type Build<Value> = Generator<number, Value>;

export function finish<Value>(job: Job<Value>): Value {
	for (;;) {
		const step = job.next();
		if (step.done) return step.value;
	}
}

/** A build that has nothing to do. */
export function* atOnce<Value>(value: Value): Build<Value> {
	yield 1;
	return value;
}
