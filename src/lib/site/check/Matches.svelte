<!-- The programs that would have printed the same. Those with rules that the lab has open in it. -->
<script lang="ts">
	import type { Explanation } from '../../study/check/count/explain.ts';
	import { tellExplanation } from '../../text/check-report.ts';
	import { settingsFor } from '../../text/conventions.ts';
	import { getSite } from '../context.ts';
	import { checkVoice } from './words.ts';

	let { explanations, counted }: { explanations: Explanation[]; counted: boolean } = $props();
	const site = getSite();
	const voice = $derived(checkVoice(site));
</script>

<details>
	<summary>{voice.words.count.matches}</summary>
	<ul class="stack" data-matches>
		{#each explanations as explanation, index (index)}
			{const { search, mistakes, conventions } = $derived(
				tellExplanation(explanation, counted, voice)
			)}
			<li>
				<p class="row">
					{#if explanation.task}
						<a
							href={site.labLink({ ...settingsFor(explanation.task), step: Infinity })}
							title={site.words.openInLab}
						>
							{search}
						</a>
					{:else}
						<b>{search}</b>
					{/if}
					{#each mistakes as mistake (mistake)}<span class="error">{mistake}</span>{/each}
				</p>
				<p class="help">{conventions}</p>
			</li>
		{/each}
	</ul>
</details>

<style>
	ul.stack {
		gap: 6px;
		list-style: none;
	}
	li {
		padding: 7px 10px;
		border-radius: 9px;
		background: var(--page);
	}
	a,
	b {
		font-weight: 600;
	}
</style>
