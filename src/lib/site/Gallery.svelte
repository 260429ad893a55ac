<script lang="ts">
	import { planLab } from '../settings/page.ts';
	import { fromQuery, toQuery } from '../settings/query.ts';
	import { DICTIONARIES } from '../text/index.ts';
	import { EXAMPLES } from './examples.ts';

	let { labPath, theme }: { labPath: string; theme: string | undefined } = $props();
	const text = DICTIONARIES.en.examples;
	const entriesOf = Object.entries as <Key extends string, Value>(
		record: Partial<Record<Key, Value>>
	) => [Key, Value][];
</script>

<div class="gallery">
	<h1>{text.title}</h1>
	<p class="intro">{text.intro}</p>
	{#each entriesOf(EXAMPLES) as [group, examples] (group)}
		<h2>{text.groups[group]}</h2>
		<ul>
			{#each entriesOf(examples) as [name, query] (name)}
				{const settings = $derived(fromQuery(query))}
				<li>
					<span class="board" aria-hidden="true">
						{#each planLab(settings).start.cells as tile (tile)}<span>{tile || ''}</span>{/each}
					</span>
					<div>
						<!-- eslint-disable-next-line svelte/no-navigation-without-resolve -- the route resolved it -->
						<a href={labPath + toQuery({ ...settings, theme })}>{text.entries[name].title}</a>
						<p>{text.entries[name].notice}</p>
					</div>
				</li>
			{/each}
		</ul>
	{/each}
</div>

<style>
	.gallery {
		max-width: 1240px;
		margin: 0 auto;
		padding: clamp(16px, 3vw, 32px) clamp(10px, 2vw, 16px) 48px;
	}
	h1 {
		font-size: 26px;
		letter-spacing: -0.02em;
	}
	h2 {
		margin: 26px 0 10px;
		font-size: 16px;
	}
	p {
		color: var(--muted);
	}
	ul {
		display: grid;
		grid-template-columns: repeat(auto-fill, minmax(min(340px, 100%), 1fr));
		gap: 10px;
		list-style: none;
	}
	li {
		position: relative;
		display: flex;
		align-items: start;
		gap: 14px;
		padding: 14px;
		border: 1px solid var(--line);
		border-radius: 12px;
		background: var(--surface);
	}
	li:hover {
		border-color: var(--accent);
	}
	a {
		font-size: 15px;
		font-weight: 650;
		text-decoration: none;
	}
	/* The whole card is the link. */
	a::after {
		content: '';
		position: absolute;
		inset: 0;
	}
	.board {
		display: grid;
		grid-template-columns: repeat(3, 22px);
		gap: 2px;
		font-size: 13px;
		font-weight: 600;
		line-height: 22px;
		text-align: center;
	}
	.board span:not(:empty) {
		border-radius: 4px;
		background: var(--tile);
	}
</style>
