const CHUNK_MS = 40;

/**
 * Shares items 0 to `total` among workers, each taking as many as it can do in a moment, so that
 * progress is smooth whether an item takes microseconds or minutes.
 */
export async function shareOut<Worker>(
	total: number,
	workers: Worker[],
	work: (worker: Worker, from: number, to: number) => Promise<void>
) {
	let next = 0;
	async function keepBusy(worker: Worker) {
		for (let size = 1; next < total;) {
			const [from, began] = [next, performance.now()];
			next = Math.min(from + size, total);
			await work(worker, from, next);
			const fitting = (size * CHUNK_MS) / (performance.now() - began);
			size = Math.max(
				Math.ceil(Math.min(fitting, size * 2, (total - next) / workers.length / 2)),
				1
			);
		}
	}
	await Promise.all(workers.map(keepBusy));
}
