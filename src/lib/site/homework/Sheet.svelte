<!-- One student's worksheet, or its key. -->
<script lang="ts">
	import { range } from 'd3';
	import BoardView from '../../lab/ui/BoardView.svelte';
	import { formatBoard } from '../../puzzle/board.ts';
	import { finish } from '../../puzzle/job.ts';
	import { MOVE_LETTERS } from '../../puzzle/moves.ts';
	import type { Task } from '../../search/task.ts';
	import { answerKey } from '../../study/exercise.ts';
	import { tellStep, type Told } from '../../text/step.ts';
	import { BoardCursor } from '../../trace/board-cursor.ts';
	import { pathTo } from '../../trace/relatives.ts';
	import { getSite } from '../context.ts';
	import { homeworkWords } from './words.ts';

	/** Every worksheet of a set has as many `rows`, so that they give nothing away. */
	let {
		task,
		title,
		name,
		rows,
		filled
	}: { task: Task; title: string; name?: string; rows: number; filled: boolean } = $props();
	const site = getSite();
	const { text } = $derived(site);
	const words = $derived(homeworkWords(site));

	function keyOf() {
		const trace = answerKey(task);
		const boards = new BoardCursor(trace);
		const [, ...path] = finish(pathTo(trace, trace.goal));
		return {
			steps: range(trace.lastStep).map((step) => tellStep(trace, step + 1, text, boards)),
			goal: {
				name: text.names.node(trace.goal),
				board: task.goal,
				sum: text.names.sum(trace, trace.goal)
			},
			moves: path.map((node) => MOVE_LETTERS[trace.nodes.move[node]]).join(' ')
		};
	}
	const key = $derived(filled ? keyOf() : null);
</script>

{#snippet node({ name, board, sum }: Pick<Told, 'name' | 'board' | 'sum'>)}
	<span class="node"><b>{name}</b> {formatBoard(board).replace('0', '_')} <i>{sum}</i></span>
{/snippet}

<section class={{ filled }} data-sheet>
	<div class="row top">
		<div class="stack">
			<h3>{filled ? words.key + text.punctuation.colon : ''}{title}</h3>
			<p>
				{words.name}{text.punctuation.colon}{#if name}{name}{:else}<span class="blank"></span>{/if}
			</p>
		</div>
		{#each ['start', 'goal'] as const as role (role)}
			<figure>
				<figcaption>{text.setup[role]}</figcaption>
				<BoardView board={task[role]} size={filled ? 54 : 72} label={text.setup[role]} />
			</figure>
		{/each}
	</div>
	{#if !filled}<p>{words.task}</p>
		<p>{words.rules}</p>{/if}
	<table>
		<thead>
			<tr>
				{#each words.columns as heading (heading)}<th>{heading}</th>{/each}
			</tr>
		</thead>
		<tbody>
			{#if key}
				{#each key.steps as step, index (index)}
					<tr>
						<td>{index + 1}</td>
						<td>{@render node(step.node)}</td>
						<td>
							{#each step.children.filter(({ kept }) => kept) as child (child.node)}{@render node(
									child
								)}{/each}
						</td>
					</tr>
				{/each}
				<tr>
					<td>{key.steps.length + 1}</td><td>{@render node(key.goal)}</td><td>{words.goalTaken}</td>
				</tr>
			{:else}
				{#each range(rows) as row (row)}<tr><td>{row + 1}</td><td></td><td></td></tr>{/each}
			{/if}
		</tbody>
	</table>
	<p>
		{words.solution}{text.punctuation.colon}{#if key}<b>{key.moves}</b>{:else}<span class="blank"
			></span>{/if}
	</p>
</section>

<style>
	section {
		display: grid;
		align-content: start;
		gap: 10px;
		font-size: 13px;
		break-inside: avoid;
	}
	section:not(.filled, :last-child) {
		break-after: page;
	}
	.filled {
		margin-bottom: 24px;
	}
	.top {
		align-items: start;
		gap: 8px 16px;
	}
	.top .stack {
		flex: 1 1 120px;
		overflow-wrap: anywhere;
	}
	.blank {
		display: inline-block;
		width: min(16em, 60%);
		border-bottom: 1px solid;
	}
	table {
		width: 100%;
		border-collapse: collapse;
	}
	th,
	td {
		padding: 2px 6px;
		border: 1px solid var(--faint);
		text-align: left;
	}
	section:not(.filled) td {
		height: 28px;
	}
	th:first-child {
		width: 3em;
	}
	th:nth-child(2) {
		width: 32%;
	}
	.node {
		display: inline-block;
		margin-right: 1em;
		font-size: 12px;
	}
	i {
		font-style: normal;
		font-weight: 600;
	}
</style>
