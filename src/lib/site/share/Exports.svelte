<!-- The step on screen as a file. -->
<script lang="ts">
	import Download from '@lucide/svelte/icons/download';
	import type { Subject } from '../../export/figure.ts';
	import { excessOver, FORMATS, type Format, type FormatName } from '../../export/formats.ts';
	import { getLab } from '../../lab/state/context.ts';
	import Choice from '../../lab/ui/Choice.svelte';
	import type { LabPlan } from '../../settings/page.ts';
	import { conventionsOf, meaningOfF, panelNames } from '../../text/conventions.ts';
	import { readPalette } from '../../tree/palette.ts';
	import { getSite } from '../context.ts';
	import { BYTE_ORDER_MARK, save } from '../save.ts';

	let { plan }: { plan: LabPlan } = $props();
	const lab = getLab();
	const site = getSite();
	const words = $derived(site.words.share);
	let chosen = $state<number | null>(
		lab.runs.length > 1 ? lab.runs.indexOf(lab.inspection.focused ?? lab.runs[0]) : 0
	);
	let busy = $state(false);
	let failed = $state(false);
	let swatch: HTMLElement;

	const subjects = $derived.by(() => {
		const names = panelNames(
			lab.runs.map(({ task }) => task),
			lab.text,
			true
		);
		return lab.runs.flatMap((run, index): Subject[] => {
			const step = lab.drawnStep(run);
			if (step < 0 || (chosen ?? index) !== index) return [];
			const title = words.figureTitle(names[index], step, run.resultAt(step)?.length ?? null);
			const note = [
				meaningOfF(run.task, lab.text) ?? 'f = g + h',
				...conventionsOf(plan.panels[index], lab.text)
			].join(' · ');
			return [{ trace: run.trace, step, title, note }];
		});
	});

	function obstacleTo(format: Format): string | null {
		if (subjects.length === 0) return words.nothing;
		if (subjects.length > 1 && !format.sideBySide) return words.onePanel;
		const excess = excessOver(format, subjects);
		return excess && words.tooLarge[excess.of](excess.size, excess.most);
	}

	async function write(name: FormatName) {
		const { scale } = lab.searches;
		if (!scale || busy) return;
		const format: Format = FORMATS[name];
		const style = {
			scale,
			palette: readPalette(swatch, scale, lab.dark),
			text: lab.text,
			ghosts: lab.inspection.ghosts,
			cardKey: words.cardKey,
			tableHeading: words.tableHeading
		};
		const panel = chosen === null || lab.runs.length === 1 ? '' : `panel-${chosen + 1}-`;
		[busy, failed] = [true, false];
		try {
			const contents = await lab.scheduler.run(format.write(subjects, style));
			save(
				`slidestar-${panel}step-${lab.timeline.step}.${format.extension}`,
				name === 'csv' ? BYTE_ORDER_MARK : '',
				contents
			);
		} catch {
			failed = true;
		}
		busy = false;
	}
</script>

{#if lab.runs.length > 1}
	<Choice
		label={words.panel}
		showLabel
		options={[
			...lab.names.map((name, index): [number | null, string] => [index, name]),
			[null, words.allPanels]
		]}
		bind:value={chosen}
	/>
{/if}
<ul aria-busy={busy}>
	{#each Object.keys(FORMATS) as FormatName[] as name (name)}
		{const obstacle = $derived(obstacleTo(FORMATS[name]))}
		<li>
			<button disabled={obstacle !== null} onclick={() => write(name)}>
				<Download size={15} />{words.formats[name].name}
			</button>
			<p class={['help', { obstacle }]}>{obstacle ?? words.formats[name].help}</p>
		</li>
	{/each}
</ul>
<span role="status" bind:this={swatch}>
	<span class="help">{busy ? site.words.working : ''}</span>
</span>
{#if failed}<p class="error" role="alert">{words.failed}</p>{/if}

<style>
	ul {
		display: grid;
		gap: 8px;
		list-style: none;
	}
	li {
		display: grid;
		grid-template-columns: 140px 1fr;
		align-items: center;
		gap: 12px;
	}
	button {
		justify-content: start;
		min-height: 36px;
	}
	p.obstacle {
		padding: 4px 8px;
		border-radius: 6px;
		background: var(--notice);
		color: var(--ink);
	}
</style>
