<script lang="ts">
	import { onMount } from 'svelte';
	import { attempt } from '../../lab/state/attempt.ts';
	import BoardView from '../../lab/ui/BoardView.svelte';
	import Choice from '../../lab/ui/Choice.svelte';
	import { isSolvable } from '../../puzzle/parity.ts';
	import { ALGORITHMS, deepens, isInformed, type Task } from '../../search/task.ts';
	import { CHECKS, planCheck } from '../../settings/check.ts';
	import type { Written } from '../../settings/query.ts';
	import { InputError } from '../../puzzle/input-error.ts';
	import type { SettingProblem } from '../../settings/problems.ts';
	import { readSettings, SEARCH_SETTINGS, setting } from '../../settings/schema.ts';
	import { between, oneOf } from '../../settings/values.ts';
	import { MOST_COUNTED } from '../../study/check/count.ts';
	import type { OrderCheck } from '../../study/check/order.ts';
	import type { SolutionCheck } from '../../study/check/solution.ts';
	import { settingsFor } from '../../text/conventions.ts';
	import Article from '../Article.svelte';
	import { getSite } from '../context.ts';
	import Field from '../ui/Field.svelte';
	import GoalField from '../ui/GoalField.svelte';
	import { optionsOf } from '../ui/options.ts';
	import Trouble from '../ui/Trouble.svelte';
	import Verdict from '../ui/Verdict.svelte';
	import { Work } from '../work.svelte.ts';
	import { CountSearch } from './count-search.svelte.ts';
	import CountReport from './CountReport.svelte';
	import OrderReport from './OrderReport.svelte';
	import { SAMPLES } from './samples.ts';
	import SolutionReport from './SolutionReport.svelte';

	const COUNT_SETTINGS = { expanded: setting(between(0, MOST_COUNTED, true), null) };
	const WITH_FRONTIER = {
		algorithm: setting(oneOf(ALGORITHMS.filter((name) => !deepens(name))), null)
	};

	type Report = { task: Task } & (
		| { unsolvable: true }
		| { solution: SolutionCheck }
		| { count: CountSearch }
		| { order: OrderCheck }
	);

	let { settings, onchange }: { settings: Written; onchange: (patch: Written) => void } = $props();
	const site = getSite();
	const { text } = $derived(site);
	const words = $derived(site.words.check);
	const work = new Work();
	const kind = $derived(oneOf(CHECKS).read(settings.check) ?? 'solution');
	let texts = $state<Written>({});
	let report = $state.raw<Report | null>(null);
	const preview = $derived(
		attempt(() => planCheck({ start: settings.start, goal: settings.goal })).value
	);
	const algorithm = $derived(SEARCH_SETTINGS.algorithm.read(settings.algorithm) ?? 'astar');

	function change(patch: Written) {
		work.cancel();
		work.failure = report = null;
		onchange(patch);
	}

	function onsubmit(event?: SubmitEvent) {
		event?.preventDefault();
		report = null;
		void work.start(async (pool) => {
			const task = planCheck({ ...settings, ...(kind !== 'order' && { duplicates: undefined }) });
			const given = texts[kind] ?? '';
			if (!isSolvable(task.start, task.goal)) report = { task, unsolvable: true };
			else if (kind === 'solution')
				report = {
					task,
					solution: await pool[0].call<SolutionCheck>((api) =>
						api.checkSolution(given, task.start, task.goal)
					)
				};
			else if (kind === 'order') {
				readSettings(WITH_FRONTIER, task);
				report = {
					task,
					order: await pool[0].call<OrderCheck>((api) => api.checkOrder(given, task))
				};
			} else {
				// A count has no decimals, so any mark among its digits parts thousands.
				const { expanded } = readSettings(COUNT_SETTINGS, {
					expanded: settings.expanded?.replace(/(?<=\d)[,. ](?=\d{3})/g, '')
				});
				if (expanded === null)
					throw new InputError<SettingProblem>({ code: 'missing-setting', setting: 'expanded' });
				const count = new CountSearch(task, expanded);
				report = { task, count };
				await count.run(pool);
			}
		});
	}

	// The address holds all of a count, so coming back from a match can bring back its report.
	onMount(() => {
		if (kind === 'count' && settings.expanded) onsubmit();
	});

	function checkWith(patch: Written) {
		change(patch);
		onsubmit();
	}
	function fillSample() {
		texts[kind] = SAMPLES[kind].text;
		checkWith(SAMPLES[kind].settings);
	}
	const bound = (name: string) => ({
		value: settings[name],
		onchange: (value?: string) => change({ [name]: value })
	});
</script>

<Article title={site.words.pages.check} intro={words.intro} width={1100}>
	<div class="stack">
		<div class="tabs">
			<Choice
				label={words.what}
				options={CHECKS.map((name) => [name, words.tabs[name]])}
				bind:value={() => kind, (check) => change({ check })}
			/>
		</div>
		<form class="card padded stack" {onsubmit}>
			<div class="columns">
				<div class="stack">
					<Field label={text.setup.start} rows={3} usual="724/506/831" {...bound('start')} />
					<GoalField {...bound('goal')} />
					{#if preview}
						<div class="row">
							<BoardView
								board={preview.start}
								goal={preview.goal}
								size={78}
								label={text.setup.start}
							/> →
							<BoardView board={preview.goal} size={78} label={text.setup.goal} />
						</div>
					{/if}
				</div>
				<div class="stack wide">
					{#if kind !== 'solution'}
						<div class="choices">
							<Field
								label={words.algorithm}
								usual="astar"
								{...bound('algorithm')}
								options={Object.fromEntries(
									ALGORITHMS.filter((name) => kind === 'count' || !deepens(name)).map((name) => [
										name,
										text.names.algorithm[name]
									])
								)}
							/>
							{#if isInformed(algorithm)}
								<Field
									label={text.options.fields.heuristic.label}
									usual="manhattan"
									options={text.names.heuristic}
									{...bound('heuristic')}
								/>
							{/if}
							{#if kind === 'order'}
								<Field
									label={text.options.fields.duplicates.label}
									options={optionsOf('duplicates', text)}
									{...bound('duplicates')}
								/>
							{/if}
						</div>
					{/if}
					{#if kind === 'count'}
						<Field label={words.count.label} {...bound('expanded')} />
					{:else}
						<Field
							label={words[kind].label}
							help={words[kind].help}
							rows={6}
							value={texts[kind]}
							onchange={(value) => ((texts[kind] = value), change({}))}
						/>
					{/if}
					<div class="row">
						<button class="primary">{words.check}</button>
						{#if work.busy}
							<button type="button" onclick={() => work.cancel()}>{site.words.cancel}</button>
							<span class="help">{site.words.working}</span>
						{:else}
							<button type="button" class="link" onclick={fillSample}>{words.sample}</button>
						{/if}
					</div>
					<Trouble failure={work.failure} onchange={change} />
				</div>
			</div>
		</form>
		{#if report}
			{#key report}
				<div class="card padded stack" tabindex="-1" data-report {@attach (card) => card.focus()}>
					{#if 'solution' in report}
						<SolutionReport
							task={report.task}
							check={report.solution}
							ongoal={(goal) => checkWith({ goal })}
						/>
					{:else if 'count' in report}
						<CountReport search={report.count} busy={work.busy} />
					{:else if 'order' in report}
						<OrderReport task={report.task} check={report.order} />
					{:else}
						<Verdict good={false}>
							{words.unsolvable}
							<a href={site.labLink(settingsFor(report.task))}>{text.panel.why}</a>
						</Verdict>
					{/if}
				</div>
			{/key}
		{/if}
	</div>
</Article>

<style>
	@media (width < 620px) {
		.tabs :global(.options) {
			flex: 1;
			flex-wrap: nowrap;
		}
		.tabs :global(label) {
			display: grid;
			flex: 1;
			place-items: center;
			padding-inline: 4px;
			text-align: center;
		}
	}
	.columns {
		display: flex;
		flex-wrap: wrap;
		gap: 14px 28px;
	}
	.columns > div {
		flex: 1 1 220px;
	}
	.columns > .wide {
		flex: 3 1 340px;
	}
	.choices {
		display: grid;
		grid-template-columns: repeat(auto-fit, minmax(200px, 1fr));
		gap: 10px;
	}
	.primary {
		min-width: 88px;
	}
	div[data-report] {
		outline: none;
	}
</style>
