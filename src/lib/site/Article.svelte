<!-- A page with a title, as opposed to the lab, which fills the screen. -->
<script lang="ts">
	import type { Snippet } from 'svelte';

	let {
		title,
		intro,
		width = 1240,
		children
	}: { title: string; intro: string; width?: number; children: Snippet } = $props();
</script>

<div class="article" style:max-width="{width}px">
	<h1>{title}</h1>
	<p class="intro">{intro}</p>
	{@render children()}
</div>

<style>
	.article {
		margin: 0 auto;
		padding: clamp(14px, 2.5vw, 28px) clamp(10px, 2vw, 16px) 48px;
	}
	h1 {
		font-size: clamp(22px, 4vw, 27px);
		line-height: 1.25;
		letter-spacing: -0.02em;
	}
	.intro {
		margin: 2px 0 16px;
		color: var(--muted);
		font-size: 15px;
	}
	:global {
		:where(.article) {
			:where(.padded) h2 {
				font-size: 16px;
			}
			.padded {
				padding: 14px clamp(10px, 2vw, 16px);
			}
			.field > :first-child {
				font-size: 13px;
				font-weight: 600;
			}
			textarea {
				font-family: var(--mono);
				resize: vertical;
			}
		}
	}
</style>
