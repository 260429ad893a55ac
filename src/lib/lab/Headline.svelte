<script lang="ts">
	import { getLab } from './state/context.ts';

	const lab = getLab();
	const { narrow } = $derived(lab);
</script>

<div class={['headline', { narrow }]}>
	<p class={['verdict', { long: lab.verdict.length > 90 }]} role="status" data-verdict>
		{lab.verdict}
	</p>
	{#if !narrow && !lab.hopeless && (!lab.guest || lab.width > 1000)}<p class="idea">
			{lab.idea}
		</p>{/if}
</div>

<style>
	.headline {
		flex: 1 1 240px;
		min-width: 0;
	}
	.narrow {
		flex-basis: 150px;
	}
	.verdict {
		font-size: 18px;
		text-wrap: balance;
		font-weight: 650;
		line-height: 1.25;
		letter-spacing: -0.01em;
	}
	.long {
		font-size: 15px;
	}
	.idea {
		max-width: 44em;
		margin-top: 4px;
		color: var(--muted);
	}
	/* Two lines are kept free, so that the trees do not jump when the sentence changes. */
	.narrow .verdict {
		display: flex;
		align-items: center;
		min-height: 2.5em;
		font-size: 14px;
	}
</style>
