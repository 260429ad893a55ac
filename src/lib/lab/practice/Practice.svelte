<!-- The mode in which the student plays the algorithm. -->
<script lang="ts">
	import { isSolvable } from '../../puzzle/parity.ts';
	import { labQuery, type LabSettings } from '../../settings/lab.ts';
	import type { LabPlan } from '../../settings/page.ts';
	import { anotherSeed } from '../../settings/practice.ts';
	import { conventionsOf, panelNames } from '../../text/conventions.ts';
	import Unsolvable from '../setup/Unsolvable.svelte';
	import { getLab } from '../state/context.ts';
	import { randomSeed } from '../setup/random-starts.ts';
	import Choice from '../ui/Choice.svelte';
	import CopyButton from '../ui/CopyButton.svelte';
	import { practiceWords } from './words.ts';
	import Work from './Work.svelte';

	let { plan }: { plan: LabPlan } = $props();
	const lab = getLab();
	const { text } = $derived(lab);
	const { task } = $derived(plan.panels[0]);
	const seeded = $derived(lab.settings.start === undefined);
	const words = $derived(practiceWords(lab));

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
		<p><b>{words.title(panelNames([task], text, true)[0])}</b></p>
		<p class="help">
			{[
				...(seeded ? [words.number(plan.level, plan.seed ?? 1)] : []),
				...conventionsOf(plan.panels[0], text)
			].join(' · ')}
		</p>
	</div>
	{#if lab.editable || (seeded && lab.controls !== 'none')}
		<Choice
			label={words.level}
			options={words.levels.map((name, index) => [index + 1, name])}
			bind:value={() => (seeded ? plan.level : 0), (level) => choose({ level })}
		/>
		<button onclick={another}>{words.another}</button>
	{/if}
	{#if !lab.guest}
		<CopyButton
			label={words.copyLink}
			value={lab.host.site +
				labQuery({ ...lab.settings, answers: undefined, theme: undefined, lang: undefined })}
		/>
		<a href="{lab.host.site}homework/{labQuery({ lang: lab.settings.lang })}">{words.classSet}</a>
	{/if}
</div>
{#if isSolvable(task.start, task.goal)}
	{#key JSON.stringify(task)}
		<Work {task}>
			{#if lab.editable}<button onclick={watch}>{words.watch}</button>{/if}
		</Work>
	{/key}
{:else}
	<Unsolvable {plan} panel={0} />
{/if}

<style>
	.head {
		padding: 4px 6px;
	}
	.title {
		flex: 1 1 280px;
	}
	b {
		font-size: 19px;
		letter-spacing: -0.01em;
	}
</style>
