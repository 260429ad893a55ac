import type { Job } from '../../puzzle/job.ts';
import type { Scheduler } from '../../tree/scheduler.ts';

/**
 * Like `$derived`, for work too long for one task. The last value stays until the next is ready,
 * and a job under way is finished first, so that playback cannot starve it. A value is shown only
 * while `subject` stays the same.
 */
export function computed<Subject, Value>(
	scheduler: Scheduler,
	subject: () => Subject | null | undefined,
	jobFor: (subject: Subject) => Job<Value>
): { readonly current: Value | undefined } {
	const present = $derived(subject());
	let latest = $state.raw<{ subject: Subject; value: Value }>();

	$effect(() => {
		const about = present;
		if (about == null) return void (latest = undefined);
		let queued: Job<Value> | null = null;
		let cancel: (() => void) | null = null;
		function* work(about: Subject): Job {
			while (queued) {
				const job = queued;
				queued = null;
				const value = yield* job;
				latest = { subject: about, value };
			}
			cancel = null;
		}
		$effect(() => {
			queued = jobFor(about);
			cancel ??= scheduler.add(work(about));
		});
		return () => cancel?.();
	});

	return {
		get current() {
			return latest?.subject === present ? latest?.value : undefined;
		}
	};
}
