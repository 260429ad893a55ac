<!-- The page inside an iframe. -->
<script lang="ts">
	import Guest from '../lib/lab/Guest.svelte';
	import { Lab } from '../lib/lab/state/lab.svelte.ts';
	import { boardNotes, readLab } from '../lib/settings/lab.ts';
	import { fromQuery, queryOf } from '../lib/settings/query.ts';

	const [REPEAT_MS, MOST_REPEATS] = [1000, 10];

	const written = fromQuery(queryOf(location));
	const lab = new Lab({ guest: true, site: new URL('..', location.href).href });
	lab.load(readLab(written), { notes: boardNotes(written) });
	const asked = lab.settings.height;
	let height = $state(0);

	// Canvas listens for this message, and any other host can. Its script may load after this one.
	$effect(() => {
		if (!asked || height === 0) return;
		const request = () => parent.postMessage({ subject: 'lti.frameResize', height }, '*');
		request();
		let repeats = 0;
		const timer = setInterval(() => {
			if (innerHeight === height || repeats++ === MOST_REPEATS) clearInterval(timer);
			else request();
		}, REPEAT_MS);
		return () => clearInterval(timer);
	});
</script>

<main
	style:height={typeof asked === 'number' ? `${asked}px` : (asked ?? '100vh')}
	bind:offsetHeight={height}
>
	<Guest {lab} />
</main>

<style>
	:global(body) {
		margin: 0;
	}
</style>
