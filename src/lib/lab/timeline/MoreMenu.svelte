<!-- What the row of controls has no room for. -->
<script lang="ts">
	import ChevronFirst from '@lucide/svelte/icons/chevron-first';
	import ChevronLast from '@lucide/svelte/icons/chevron-last';
	import Expand from '@lucide/svelte/icons/expand';
	import ExternalLink from '@lucide/svelte/icons/external-link';
	import Gauge from '@lucide/svelte/icons/gauge';
	import Network from '@lucide/svelte/icons/network';
	import Presentation from '@lucide/svelte/icons/presentation';
	import type { Component } from 'svelte';
	import { labQuery, patched } from '../../settings/lab.ts';
	import type { LabPlan } from '../../settings/page.ts';
	import LineEntries from '../explain/lines/LineEntries.svelte';
	import { setupActions } from '../setup/actions.ts';
	import { PANEL_PARTS } from '../../text/panel-parts.ts';
	import { getLab } from '../state/context.ts';
	import { getFrame } from '../state/frame.svelte.ts';
	import { SPEEDS } from '../state/timeline.svelte.ts';
	import TourMenu from '../tour/TourMenu.svelte';
	import MenuItem from '../ui/MenuItem.svelte';

	let { plan }: { plan: LabPlan } = $props();
	const lab = getLab();
	const frame = getFrame();
	const text = $derived({ ...lab.text.timeline, ...PANEL_PARTS[lab.language] });
	const speeds = $derived(SPEEDS.includes(lab.speed) ? SPEEDS : [...SPEEDS, lab.speed]);
	const layouts = $derived(Object.entries(text.layouts) as [LabPlan['layout'], string][]);

	/** The whole lab as it is here, without what fits it to a host's page. */
	const inLab = $derived.by(() => {
		if (!lab.guest || !lab.host.site) return undefined;
		const step = lab.timeline.atEnd ? Infinity : lab.timeline.step;
		const forHost = {
			controls: undefined,
			height: undefined,
			autoplay: undefined,
			loop: undefined
		};
		return lab.host.site + labQuery(patched(lab.link, { ...forHost, step, lang: lab.language }));
	});
</script>

{#snippet choice<Value>(
	Icon: Component<{ size: number }>,
	label: string,
	options: [Value, string][],
	chosen: Value,
	choose: (value: Value) => void
)}
	<label>
		<Icon size={16} /><span>{label}</span>
		<select
			aria-label={label}
			value={String(chosen)}
			onchange={({ currentTarget }) => choose(options[currentTarget.selectedIndex][0])}
		>
			{#each options as [value, name] (value)}<option value={String(value)}>{name}</option>{/each}
		</select>
	</label>
{/snippet}

{#if !frame.roomy}
	<MenuItem
		icon={ChevronFirst}
		label={text.toStart}
		keys="Home"
		onclick={() => lab.timeline.seek(0)}
	/>
	<MenuItem
		icon={ChevronLast}
		label={text.toEnd}
		keys="End"
		onclick={() => lab.timeline.seek(Infinity)}
	/>
{/if}
{@render choice(
	Gauge,
	text.speed,
	speeds.map((speed): [typeof speed, string] => [
		speed,
		speed === 'auto' ? text.auto : text.perSecond(speed)
	]),
	lab.speed,
	(speed) => lab.adjust({ speed })
)}
{@render choice(Network, text.layout, layouts, plan.layout, (layout) => lab.adjust({ layout }))}
{#if lab.editable && frame.small && !frame.presenting}
	<hr />
	{#each setupActions(lab, frame, plan) as action (action.label)}<MenuItem {...action} />{/each}
{/if}
<!-- Otherwise these are in Explain, which a presentation does without. -->
{#if frame.presenting}
	<hr />
	<LineEntries />
{/if}
<hr />
<TourMenu />
{#if frame.small && !frame.presenting}
	<MenuItem icon={Presentation} label={text.present} keys="P" onclick={() => frame.present(true)} />
{/if}
{#if document.fullscreenEnabled}
	<MenuItem
		icon={Expand}
		label={text.fullScreen}
		checked={frame.fullScreen}
		onclick={() => frame.fillScreen(!frame.fullScreen)}
	/>
{/if}
{#if inLab}<MenuItem icon={ExternalLink} label={text.openInLab} href={inLab} />{/if}

<style>
	label {
		display: flex;
		align-items: center;
		gap: 0.7em;
		min-height: 2.6em;
		padding: 0 0.2em 0 0.7em;
	}
	label :global(svg) {
		color: var(--muted);
	}
	select {
		width: 9.5em;
		margin-left: auto;
	}
	hr:last-child {
		display: none;
	}
</style>
