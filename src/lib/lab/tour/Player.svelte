<!-- Opens the tour that the settings name, and plays it or says why it cannot. -->
<script lang="ts">
	import X from '@lucide/svelte/icons/x';
	import { word } from '../../puzzle/input-error.ts';
	import { TOUR_WORDS } from '../../text/tour.ts';
	import type { TourProblem } from '../../tour/problems.ts';
	import { getLab } from '../state/context.ts';
	import { getFrame } from '../state/frame.svelte.ts';
	import IconButton from '../ui/IconButton.svelte';
	import Band from './Band.svelte';
	import { openTour, problemOpening } from './open.ts';

	const lab = getLab();
	const frame = getFrame();
	const words = $derived(TOUR_WORDS[lab.language]);
	const setting = $derived(lab.settings.tour ?? '');
	let tries = $state(0);
	let tourIn = $state.raw<Awaited<ReturnType<typeof openTour>>>();
	let problem = $state.raw<TourProblem>();

	$effect(() => {
		void tries;
		let wanted = true;
		tourIn = problem = undefined;
		openTour(setting).then(
			(opened) => wanted && (tourIn = opened),
			(error) => wanted && (problem = problemOpening(setting, error))
		);
		return () => (wanted = false);
	});

	function leaveTour() {
		frame.focus();
		lab.edit({ tour: undefined, moment: undefined, values: undefined, autoplay: undefined });
	}
</script>

{#snippet leave()}
	{#if lab.editable && !frame.presenting}
		<IconButton icon={X} label={words.leave} onclick={leaveTour} />
	{:else}
		<span></span>
	{/if}
{/snippet}

<section class="card" aria-label={words.label}>
	{#if tourIn}
		<Band tour={tourIn(lab.language)} {leave} />
	{:else if problem}
		<div class="row">
			<p class="error" role="alert">{word(words.problems, problem)}</p>
			{#if problem.code === 'unreachable' || problem.code === 'not-served'}
				<button onclick={() => tries++}>{words.retry}</button>
			{/if}
			{@render leave()}
		</div>
	{:else}
		<p>{words.loading}</p>
	{/if}
</section>

<style>
	section {
		flex: none;
		container-type: inline-size;
		padding: 0.55em 0.8em;
	}
	.error {
		flex: 1 1 16em;
	}
</style>
