<!-- Tells a screen reader about each step taken by hand, and each node walked to. -->
<script lang="ts">
	import { getLab } from './state/context.ts';

	const lab = getLab();
	let used = $state(false);

	// A page that nobody has touched neither speaks nor loads the sentences.
	$effect.pre(() => {
		void [lab.timeline.step, lab.timeline.playing];
		lab.announcement = '';
		if (navigator.userActivation?.hasBeenActive ?? true) used = true;
	});
</script>

<p class="unseen" aria-live="polite" aria-atomic="true" data-announcement>{lab.announcement}</p>
{#if used}
	{#await import('./explain/SpokenStep.svelte') then { default: SpokenStep }}
		<SpokenStep />
	{:catch}
		<!-- The lab works without it. -->
	{/await}
{/if}
