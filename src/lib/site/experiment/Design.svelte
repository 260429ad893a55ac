<!-- The settings of an experiment. -->
<script lang="ts">
	import { attempt } from '../../puzzle/attempt.ts';
	import { MOVE_ORDERS } from '../../puzzle/move-orders.ts';
	import { ALGORITHMS, takes } from '../../search/algorithms/index.ts';
	import { CLASSIC_FIVE, EXPERIMENT_SETTINGS, impliedStarts } from '../../settings/experiment.ts';
	import { splitPanels } from '../../settings/panels.ts';
	import type { Written } from '../../settings/query.ts';
	import { PAGE_NODES, SEARCH_SETTINGS } from '../../settings/schema.ts';
	import { truth } from '../../settings/values.ts';
	import { formWords } from '../../text/forms.ts';
	import { getSite } from '../context.ts';
	import Field from '../ui/Field.svelte';
	import GoalField from '../ui/GoalField.svelte';
	import { optionsOf } from '../ui/options.ts';
	import Solvers from './Solvers.svelte';
	import { experimentWords } from './words.ts';

	const SIZES = ['2x3', '2x4', '2x5', '3x3', '3x4', '4x4', '5x5'];

	let {
		settings,
		goalsListed,
		onchange
	}: { settings: Written; goalsListed?: boolean; onchange: (patch: Written) => void } = $props();
	const site = getSite();
	const { text } = $derived(site);
	const words = $derived(experimentWords(site));
	const { editor, options } = $derived(formWords(text));
	const { fields } = $derived(options);
	const starts = $derived(settings.starts ?? impliedStarts(settings));
	const isDrawn = $derived(starts !== 'list' && starts !== 'all');
	const solvers = $derived(attempt(() => splitPanels(settings.panels ?? CLASSIC_FIVE)).value ?? []);
	/** Only what some solver takes, or what is set already. */
	const ofUse = <Name extends string>(...names: Name[]) =>
		names.filter(
			(name) =>
				name in settings ||
				ALGORITHMS.some(
					(known) => takes(known, name) && solvers.some(({ algorithm }) => algorithm === known)
				)
		);
	const USUAL: Written<string> = Object.fromEntries(
		Object.entries({ ...SEARCH_SETTINGS, ...EXPERIMENT_SETTINGS }).map(([name, { byDefault }]) => [
			name,
			String(byDefault ?? '')
		])
	);
	const bound = (name: string) => ({
		value: settings[name],
		usual: USUAL[name],
		onchange: (value?: string) => onchange({ [name]: value })
	});
	/** Emptying the field that implied the kind of starts must not change the kind. */
	const implying = (name: string) => ({
		...bound(name),
		onchange: (value?: string) => onchange({ starts, [name]: value })
	});
</script>

<Solvers
	panels={settings.panels ?? CLASSIC_FIVE}
	heuristic={settings.heuristic}
	onchange={(panels) => onchange({ panels })}
/>
<Field label={words.starts} options={words.startKinds} {...bound('starts')} value={starts} />
{#if starts === 'list'}
	<Field label={words.boards} rows={6} {...implying('boards')} />
	<label class="switch">
		<input
			type="checkbox"
			checked={truth.read(settings.pairs ?? 'false')}
			onchange={({ currentTarget }) =>
				onchange({ pairs: currentTarget.checked ? 'true' : undefined })}
		/>
		{words.pairs}
	</label>
{/if}
{#if starts === 'depth'}<Field label={words.depths} {...implying('depths')} />{/if}
<div class="fields">
	{#if isDrawn}
		<Field label={starts === 'depth' ? words.perDepth : words.count} {...bound('count')} />
		{#if starts === 'walk'}<Field label={editor.moves} {...bound('moves')} />{/if}
	{/if}
	{#if isDrawn || ofUse('seed').length > 0}<Field label={editor.seed} {...bound('seed')} />{/if}
</div>
<div class="fields">
	{#if starts !== 'list'}<Field
			label={text.setup.size}
			suggestions={SIZES}
			{...bound('size')}
			usual="3x3"
		/>{/if}
	<GoalField {...bound('goal')} unset={goalsListed ? words.listGoal : undefined} />
</div>
<details>
	<summary>{words.more}</summary>
	<div class="stack">
		<Field
			label={words.asText}
			help={words.asTextHelp}
			{...bound('panels')}
			value={settings.panels ?? CLASSIC_FIVE}
			onchange={(panels = '') => onchange({ panels })}
		/>
		<div class="fields">
			<Field label={fields.maxNodes.label} {...bound('maxNodes')} usual={text.number(PAGE_NODES)} />
			<Field label={words.inSeconds(fields.maxSeconds.label)} {...bound('maxSeconds')} />
			<Field label={fields.depthLimit.label} {...bound('depthLimit')} usual={options.none} />
		</div>
		<div class="fields">
			{#each ofUse('weight', 'beamWidth') as name (name)}<Field
					label={fields[name].label}
					{...bound(name)}
				/>{/each}
			<Field
				label={fields.moveOrder.label}
				options={Object.fromEntries(MOVE_ORDERS.map((order) => [order, order]))}
				{...bound('moveOrder')}
			/>
		</div>
		<div class="fields">
			{#each ofUse('sideways', 'restarts') as name (name)}<Field
					label={fields[name].label}
					{...bound(name)}
				/>{/each}
		</div>
		{#each ofUse('climb', 'cost', 'tieBreak', 'goalTest', 'duplicates') as name (name)}
			<Field label={fields[name].label} options={optionsOf(name, text)} {...bound(name)} />
		{/each}
	</div>
</details>

<style>
	.fields {
		display: grid;
		grid-auto-columns: minmax(0, 1fr);
		grid-auto-flow: column;
		align-items: end;
		gap: 8px;
	}
	.fields:not(:has(:global(*))) {
		display: none;
	}
	.switch {
		display: flex;
		align-items: center;
		gap: 6px;
		min-height: 24px;
		font-size: 13px;
	}
	summary {
		padding: 3px 0;
		color: var(--muted);
		font-size: 13px;
		cursor: pointer;
	}
	details > div {
		margin-top: 6px;
	}
</style>
