<!-- A component that the first picture does not need, fetched when it is first shown. -->
<script lang="ts" generics="Props extends Record<string, unknown>">
	import type { Component, Snippet } from 'svelte';
	import { getText } from '../state/context.ts';

	interface Given {
		load: () => Promise<{ default: Component<Props> }>;
		props?: Props;
		/** What stands in for it meanwhile. */
		children?: Snippet;
	}
	let { load, props, children }: Given = $props();
	const text = getText();
</script>

{#await load()}
	{@render children?.()}<i hidden data-loading></i>
{:then { default: Part }}
	<Part {...props as Props} />
{:catch}
	<p class="error" role="alert">{text().panel.notLoaded}</p>
{/await}

<style>
	p {
		padding: 0.5em 0.7em;
	}
</style>
