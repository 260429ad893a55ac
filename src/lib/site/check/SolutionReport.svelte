<script lang="ts">
	import { word } from '../../puzzle/input-error.ts';
	import type { Task } from '../../search/task.ts';
	import type { SolutionCheck } from '../../study/check/solution.ts';
	import type { LabSettings } from '../../settings/lab.ts';
	import { shortGoal } from '../../text/conventions.ts';
	import { getSite } from '../context.ts';
	import BoardLink from '../ui/BoardLink.svelte';
	import Verdict from '../ui/Verdict.svelte';

	let {
		task,
		check,
		ongoal
	}: { task: Task; check: SolutionCheck; ongoal: (goal: string) => void } = $props();
	const site = getSite();
	const words = $derived(site.words.check.solution);
	const { moves, illegal, reachesGoal, otherGoal, shortest, detour, end } = $derived(check);
	const settings: LabSettings = $derived({
		goal: shortGoal(task.goal),
		panels: [
			end.cells.length > 9 && end.cells.length <= 16
				? { algorithm: 'idastar', heuristic: 'pdb' }
				: { algorithm: 'astar' }
		],
		step: Infinity
	});
</script>

<p class="help">{words.readAs[check.reading]}</p>
<Verdict good={!illegal}>
	{#if illegal}<b>{words.illegalAt(moves.length + 1)}</b>
		{word(words.illegal, illegal)}{:else}{words.legal(moves.length)}{/if}
</Verdict>
<Verdict good={reachesGoal}>{reachesGoal ? words.reaches : words.missesGoal}</Verdict>
{#if otherGoal}
	<Verdict good={null}>
		{words.otherGoal(site.text.names.goal[otherGoal])}
		<button class="link" onclick={() => ongoal(otherGoal)}>{words.useGoal}</button>
	</Verdict>
{/if}
{#if !reachesGoal}
	<BoardLink board={end} {settings} remark={illegal ? words.before(moves.length + 1) : words.end} />
{:else if shortest === null}
	<Verdict good={null}>{words.unknown}</Verdict>
{:else}
	<Verdict good={!detour}>
		{detour ? words.longer(moves.length, shortest) : words.shortest(shortest)}
	</Verdict>
{/if}
{#if detour}
	<Verdict good={null}>{words.detour(detour.move)}</Verdict>
	<BoardLink board={detour.board} {settings} remark={words.before(detour.move)} />
{/if}
