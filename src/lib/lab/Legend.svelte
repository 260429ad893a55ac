<script lang="ts">
	import { deepens } from '../search/task.ts';
	import { getLab } from './state/context.ts';

	const MOST_LABELS = 11;

	const lab = getLab();
	const { text } = $derived(lab);
	const scale = $derived(lab.searches.scale);
	const starts = $derived(scale?.starts ?? []);
	const colours = $derived(scale?.colours(lab.dark) ?? []);
	const every = $derived(Math.ceil(starts.length / (scale?.exact ? MOST_LABELS : MOST_LABELS - 3)));
	const cuts = $derived(
		lab.runs.some(({ task }) => deepens(task.algorithm) || task.depthLimit !== Infinity)
	);
	const replaces = $derived(lab.runs.some(({ task }) => task.duplicates === 'cheapest'));
</script>

<div class={['legend', { narrow: lab.narrow }]} role="group" aria-label={text.legend.label}>
	{#if starts.length > 0}
		<div
			class={['scale', { ranges: !scale?.exact }]}
			role="img"
			aria-label={text.legend.scale(starts[0], starts[starts.length - 1])}
		>
			<i>f</i>
			{#each starts as f, band (f)}
				<span class="band" style:border-color={String(colours[band])}>
					{#if (scale?.exact ? starts.length - 1 - band : band) % every === 0}<span>
							{text.names.band(f)}
						</span>{/if}
				</span>
			{/each}
		</div>
	{/if}
	<ul>
		<li>
			<svg viewBox="-8 -8 16 16" aria-hidden="true"><circle r="4" class="solid" /></svg>{text.names
				.status.expanded}
		</li>
		<li>
			<svg viewBox="-8 -8 16 16" aria-hidden="true"><circle r="3.6" /></svg>{text.names.status
				.waiting}
		</li>
		<li>
			<svg viewBox="-8 -8 16 16" aria-hidden="true">
				<circle r="3" class="solid" /><circle r="6.5" class="ring" />
			</svg>{text.legend.current}
		</li>
		{#if replaces}
			<li>
				<svg viewBox="-8 -8 16 16" aria-hidden="true"><path d="M-4-4l8 8m0-8l-8 8" /></svg>{text
					.names.status.replaced}
			</li>
		{/if}
		{#if cuts}
			<li>
				<svg viewBox="-8 -8 16 16" aria-hidden="true"><path d="M-5 3h10M0-6v9" /></svg>{text.names
					.status.cut}
			</li>
		{/if}
		<li>
			<svg viewBox="-8 -8 16 16" aria-hidden="true" class="solution">
				<path d="M0-8v16" /><rect x="-4" y="-4" width="8" height="8" />
			</svg>{text.legend.solution}
		</li>
	</ul>
</div>

<style>
	.legend {
		display: grid;
		gap: 4px;
		width: clamp(220px, 28%, 385px);
		color: var(--muted);
		font-size: 12px;
	}
	.narrow {
		grid-template-columns: repeat(auto-fit, minmax(280px, 1fr));
		align-items: start;
		gap: 0 20px;
		width: auto;
		padding-bottom: 2px;
	}
	.scale {
		display: flex;
		height: 30px;
	}
	i {
		margin: -5px 9px 0 3px;
		color: var(--ink);
		font:
			italic 600 15px Georgia,
			serif;
	}
	.band {
		display: flex;
		flex: 1;
		justify-content: center;
		min-width: 0;
		padding-top: 1px;
		border-top: 12px solid;
		font-size: 11px;
	}
	/* A band of several values is labelled at the edge where it begins. */
	.ranges .band {
		justify-content: start;
	}
	.ranges .band span {
		translate: -50%;
	}
	ul {
		display: flex;
		flex-wrap: wrap;
		gap: 1px 12px;
		list-style: none;
	}
	li {
		display: flex;
		align-items: center;
		gap: 3px;
	}
	svg {
		width: 16px;
		fill: none;
		stroke: currentColor;
		stroke-width: 1.5;
	}
	.solid {
		fill: currentColor;
	}
	.ring {
		stroke: var(--ink);
	}
	.solution {
		stroke: var(--solution);
		stroke-width: 2.2;
	}
	rect {
		fill: var(--muted);
	}
</style>
