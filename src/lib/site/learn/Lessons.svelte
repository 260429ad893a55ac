<script lang="ts">
	import type { Figures } from '../../study/figures.ts';
	import type { SiteDictionary } from '../../text/site.ts';
	import Article from '../Article.svelte';
	import { getSite } from '../context.ts';
	import type { LessonLab } from './labs.ts';
	import LiveFigure from './LiveFigure.svelte';

	const LESSONS: [keyof SiteDictionary['learn']['titles'], ...LessonLab[]][] = [
		['states', 'moves', 'swapped'],
		['blind', 'blind'],
		['greedy', 'greedy'],
		['astar', 'astar'],
		['race', 'race'],
		['proof', 'proof', 'misled'],
		['fifteen', 'fifteen']
	];

	let { figures }: { figures: Record<LessonLab, Figures[]> } = $props();
	const site = getSite();
	const words = $derived(site.words.learn);
</script>

<Article title={words.title} intro={words.intro} width={1100}>
	<nav class="card padded" aria-label={words.contents}>
		<ol>
			{#each LESSONS as [lesson] (lesson)}<li>
					<a href="#{lesson}">{words.titles[lesson]}</a>
				</li>{/each}
		</ol>
	</nav>
	{#each LESSONS as [lesson, ...labs], index (lesson)}
		<section id={lesson}>
			<h2><span>{index + 1}</span> {words.titles[lesson]}</h2>
			{#each labs as name (name)}
				{const { before, after } = $derived(words.labs[name](figures[name]))}
				{#each before as paragraph (paragraph)}<p>{paragraph}</p>{/each}
				<LiveFigure {name} />
				{#each after as paragraph (paragraph)}<p>{paragraph}</p>{/each}
			{/each}
		</section>
	{/each}
	<p class="next"><a href={site.labLink({ mode: 'practice' })}>{words.next} →</a></p>
</Article>

<style>
	ol {
		margin-left: 1.5em;
		columns: 340px;
		font-size: 15px;
		line-height: 1.9;
	}
	h2 {
		margin: 48px 0 12px;
		font-size: 22px;
		line-height: 1.25;
		letter-spacing: -0.015em;
	}
	h2 span {
		margin-right: 6px;
		color: var(--muted);
	}
	p {
		max-width: 44em;
		margin: 12px 0;
		font-size: 16.5px;
		line-height: 1.6;
		font-variant-numeric: normal;
	}
	.next {
		margin-top: 36px;
		font-weight: 650;
	}
</style>
