<script lang="ts">
	import { extent, max } from 'd3';
	import { flushSync, untrack } from 'svelte';
	import { attempt } from '../../lab/state/attempt.ts';
	import { HOMEWORK_SETTINGS, planHomework, type HomeworkPlan } from '../../settings/homework.ts';
	import { labQuery } from '../../settings/lab.ts';
	import type { Written } from '../../settings/query.ts';
	import { taskOf, type Assignment } from '../../study/class-set.ts';
	import { formWords } from '../../text/forms.ts';
	import { boardCell, toCsv } from '../../text/tables.ts';
	import Article from '../Article.svelte';
	import { getSite } from '../context.ts';
	import { Kept } from '../kept.svelte.ts';
	import { BYTE_ORDER_MARK, save } from '../save.ts';
	import Field from '../ui/Field.svelte';
	import Trouble from '../ui/Trouble.svelte';
	import { Work } from '../work.svelte.ts';
	import Sheet from './Sheet.svelte';
	import { homeworkWords } from './words.ts';

	/** Room for a wrong turn. */
	const SPARE_ROWS = 3;

	let { settings, onchange }: { settings: Written; onchange: (patch: Written) => void } = $props();
	const site = getSite();
	const { text } = $derived(site);
	const words = $derived(homeworkWords(site));
	const roster = new Kept<string>(
		() => settings.kept,
		(patch) => onchange(patch)
	);
	const work = new Work();
	const { value: plan, problem } = $derived(attempt(() => planHomework(settings, roster.value)));
	let drawn = $state.raw<{ asked: string; assignments: Assignment[] }>();
	let printing = $state<keyof typeof words.print | null>(null);

	const asked = $derived(plan && JSON.stringify({ ...plan, names: undefined }));
	const assignments = $derived(drawn?.asked === asked ? drawn?.assignments : undefined);
	$effect(() => {
		const wanted = asked;
		untrack(() => {
			if (!wanted || !plan) return work.cancel();
			const planned = plan;
			void work.start(async ([worker]) => {
				drawn = {
					asked: wanted,
					assignments: await worker.call<Assignment[]>((api) => api.classSet(planned))
				};
			});
		});
	});

	function download({ names, goal }: HomeworkPlan, assignments: Assignment[]) {
		const root = new URL(site.root, location.href).href;
		const rows = assignments.map(({ start, questions, expanded, length }, index) => [
			names[index] ?? words.student(index + 1),
			root + labQuery({ mode: 'practice', start, goal, heuristic: 'manhattan' }),
			boardCell(start),
			questions,
			expanded,
			length
		]);
		save(
			'class-set.csv',
			BYTE_ORDER_MARK,
			toCsv([['student', 'link', 'start', 'questions', 'expanded', 'length'], ...rows])
		);
	}

	function print(what: typeof printing) {
		printing = what;
		flushSync();
		window.print();
	}

	const bound = (name: keyof typeof HOMEWORK_SETTINGS) => ({
		value: settings[name],
		usual: HOMEWORK_SETTINGS[name].byDefault,
		onchange: (value?: string) => onchange({ [name]: value })
	});
</script>

<svelte:window onafterprint={() => (printing = null)} />

{#snippet sheets(
	{ goal, seed, names }: HomeworkPlan,
	all: Assignment[],
	count: number,
	filled: boolean
)}
	{const rows = $derived((max(all, ({ expanded }) => expanded) ?? 0) + SPARE_ROWS)}
	{#each all.slice(0, count) as { start }, index (index)}
		<Sheet
			task={taskOf(start, goal)}
			title={words.sheet(seed, index + 1)}
			name={names[index]}
			{rows}
			{filled}
		/>
	{/each}
{/snippet}

<div class={{ printing }}>
	<Article title={words.title} intro={words.intro}>
		<div class="stack">
			<div class="card padded stack">
				<div class="fields">
					{#if !roster.value?.trim()}<Field label={words.students} {...bound('students')} />{/if}
					<Field
						label={words.level}
						options={Object.fromEntries(words.levels.map((name, index) => [index + 1, name]))}
						{...bound('level')}
					/>
					<Field label={text.setup.goal} options={text.names.goal} {...bound('goal')} />
					<Field label={formWords(text).editor.seed} {...bound('seed')} />
				</div>
				<Field
					label={words.roster}
					help={roster.status === 'missing' ? words.rosterMissing : words.rosterHelp}
					rows={2}
					value={roster.value}
					onchange={(names = '') => roster.save(names)}
				/>
				<Trouble failure={problem ?? work.failure} {onchange} />
				<p role="status" data-class-set>
					{#if assignments}
						{const [least = 0, most = 0] = $derived(
							extent(assignments, ({ questions }) => questions)
						)}
						<b>{words.summary(assignments.length, least, most)}</b>
						{words.longer}
					{:else if work.busy}{site.words.working}{/if}
				</p>
				<div class="row">
					<button
						class="primary"
						disabled={!assignments}
						onclick={() => plan && assignments && download(plan, assignments)}
					>
						{words.csv}
					</button>
					{#each ['sheets', 'keys'] as const as what (what)}
						<button disabled={!assignments} onclick={() => print(what)}>{words.print[what]}</button>
					{/each}
				</div>
				<p class="help">{words.onlyPractice}</p>
			</div>
			{#if plan && assignments}
				<h2>{words.preview}</h2>
				<div class="preview">
					{#each [false, true] as filled (filled)}
						<div class="card padded">{@render sheets(plan, assignments, 1, filled)}</div>
					{/each}
				</div>
			{/if}
		</div>
	</Article>
</div>
{#if printing && plan && assignments}
	<div class="paper" data-paper>
		{@render sheets(plan, assignments, Infinity, printing === 'keys')}
	</div>
{/if}

<style>
	h2 {
		margin-top: 8px;
		font-size: 16px;
	}
	.fields,
	.preview {
		display: grid;
		grid-template-columns: repeat(auto-fit, minmax(140px, 1fr));
		gap: 10px;
	}
	.preview {
		grid-template-columns: repeat(auto-fit, minmax(min(100%, 420px), 1fr));
	}
	.paper {
		display: none;
	}
	@media print {
		.printing,
		:global(.site:has([data-paper]) > header) {
			display: none;
		}
		/* Paper is white, whatever the theme. */
		.paper {
			--ink: #000;
			--tile: #e7ebf1;
			--faint: #999;

			display: block;
			background: #fff;
			color: #000;
			print-color-adjust: exact;
		}
	}
</style>
