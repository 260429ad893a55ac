<!-- The mode in which the student plays the algorithm. -->
<script lang="ts">
	import { untrack } from 'svelte';
	import { isSolvable } from '../../puzzle/parity.ts';
	import { labQuery, type LabSettings } from '../../settings/lab.ts';
	import type { LabPlan } from '../../settings/page.ts';
	import { anotherSeed } from '../../settings/practice.ts';
	import { conventionsOf, panelNames } from '../../text/conventions.ts';
	import Unsolvable from '../setup/Unsolvable.svelte';
	import { getLab } from '../state/context.ts';
	import { randomSeed } from '../state/shuffler.svelte.ts';
	import Choice from '../ui/Choice.svelte';
	import CopyButton from '../ui/CopyButton.svelte';
	import { Exercise } from './exercise.svelte.ts';
	import PracticeTree from './PracticeTree.svelte';
	import Questions from './Questions.svelte';

	let { plan }: { plan: LabPlan } = $props();
	const lab = getLab();
	const { text } = $derived(lab);
	const { task } = $derived(plan.panels[0]);
	const seeded = $derived(lab.settings.start === undefined);
	let attempt = $state(0);
	// A change of theme or language makes a new plan, and must not lose the student's work.
	const identity = $derived(JSON.stringify([task, attempt]));

	const choose = (patch: LabSettings) => lab.edit({ ...patch, start: undefined });
	const another = () =>
		choose({ seed: anotherSeed(plan.level, lab.settings.goal, task.start, randomSeed) });
	const watch = () =>
		lab.edit({
			mode: undefined,
			level: undefined,
			seed: undefined,
			start: task.start,
			panels: [{ ...plan.panels[0].spec, heuristic: task.heuristic ?? undefined }]
		});
</script>

<div class="row head">
	<div class="title">
		<p><b>{text.practice.title(panelNames([task], text, true)[0])}</b></p>
		<p class="help">
			{[
				...(seeded ? [text.practice.number(plan.level, plan.seed ?? 1)] : []),
				...conventionsOf(plan.panels[0], text)
			].join(' · ')}
		</p>
	</div>
	{#if lab.editable || (seeded && lab.controls !== 'none')}
		<Choice
			label={text.practice.level}
			options={text.practice.levels.map((name, index) => [index + 1, name])}
			bind:value={() => (seeded ? plan.level : 0), (level) => choose({ level })}
		/>
		<button onclick={another}>{text.practice.another}</button>
	{/if}
	{#if !lab.guest}
		<CopyButton
			label={text.practice.copyLink}
			value={lab.host.site + labQuery({ ...lab.settings, theme: undefined, lang: undefined })}
		/>
	{/if}
</div>
{#if isSolvable(task.start, task.goal)}
	{#key identity}
		{const exercise = untrack(() => new Exercise(task))}
		<div class={['work', { narrow: lab.narrow }]}>
			<Questions {exercise}>
				<button onclick={() => attempt++}>{text.practice.again}</button>
				{#if lab.editable}<button onclick={watch}>{text.practice.watch}</button>{/if}
			</Questions>
			<PracticeTree {exercise} />
		</div>
	{/key}
{:else}
	<Unsolvable {plan} panel={0} />
{/if}

<style>
	.title {
		flex: 1 1 280px;
	}
	b {
		font-size: 19px;
		letter-spacing: -0.01em;
	}
	.work {
		display: grid;
		flex: 1 1 480px;
		grid-template: minmax(0, 1fr) / clamp(300px, 32%, 440px) minmax(0, 1fr);
		gap: 10px;
		min-height: 300px;
	}
	.narrow {
		flex: none;
		grid-template: auto 380px / minmax(0, 1fr);
		margin-bottom: 8px;
	}
</style>
