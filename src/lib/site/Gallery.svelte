<script lang="ts">
	import BoardView from '../lab/ui/BoardView.svelte';
	import { planLab } from '../settings/page.ts';
	import { labFromQuery } from '../settings/lab.ts';
	import type { Figures } from '../study/figures.ts';
	import Article from './Article.svelte';
	import { getSite } from './context.ts';
	import { exampleWords } from './example-words.ts';
	import { EXAMPLES, type ExampleName } from './examples.ts';

	let { figures }: { figures: Record<ExampleName, Figures[]> } = $props();
	const site = getSite();
	const words = $derived(exampleWords(site));
	const entriesOf = Object.entries as <Key extends string, Value>(
		record: Partial<Record<Key, Value>>
	) => [Key, Value][];
</script>

<Article title={site.words.pages.examples} intro={words.intro}>
	{#each entriesOf(EXAMPLES) as [group, examples] (group)}
		<h2>{words.groups[group]}</h2>
		<ul>
			{#each entriesOf(examples) as [name, query] (name)}
				{const settings = $derived(labFromQuery(query))}
				<li class="card padded">
					<BoardView board={planLab(settings).start} size={72} label={site.text.setup.start} />
					<div>
						<a href={site.labLink(settings)}>{words.entries[name].title}</a>
						<p>{words.entries[name].notice(figures[name])}</p>
					</div>
				</li>
			{/each}
		</ul>
	{/each}
</Article>

<style>
	h2 {
		margin: 24px 0 10px;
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
</style>
