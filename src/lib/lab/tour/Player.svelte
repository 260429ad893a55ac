<!-- Opens the tour that the settings name, and plays it or says why it cannot. -->
<script lang="ts">
	import X from '@lucide/svelte/icons/x';
	import { word } from '../../puzzle/input-error.ts';
	import { TOUR_WORDS } from '../../text/tour.ts';
	import type { TourProblem } from '../../tour/problems.ts';
	import type { Tour } from '../../tour/tour.ts';
	import { SHIPPED } from '../../tour/travel.ts';
	import { getLab } from '../state/context.ts';
	import { getFrame } from '../state/frame.svelte.ts';
	import IconButton from '../ui/IconButton.svelte';
	import Band from './Band.svelte';
	import { openTour, problemOpening } from './open.ts';

	const lab = getLab();
	const frame = getFrame();
	const words = $derived(TOUR_WORDS[lab.language]);
	const setting = $derived(lab.settings.tour ?? '');
	/** Only the shipped tour is opened anew in another language. */
	const language = $derived(setting === SHIPPED ? lab.language : undefined);
	let tries = $state(0);
	let tour = $state.raw<Tour>();
	let problem = $state.raw<TourProblem>();

	$effect(() => {
		void tries;
		let wanted = true;
		tour = problem = undefined;
		openTour(setting, language, lab.host.site).then(
			(opened) => wanted && (tour = opened),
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
	{#if tour}
		<Band {tour} {leave} />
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
