<!-- A component that the first picture does not need, fetched when it is first shown. -->
<script lang="ts" generics="Props extends Record<string, unknown>">
	import type { Component } from 'svelte';
	import { getText } from '../state/context.ts';

	let { load, props }: { load: () => Promise<{ default: Component<Props> }>; props?: Props } =
		$props();
	const text = getText();
</script>

{#await load() then { default: Part }}
	<Part {...props as Props} />
{:catch}
	<p class="error" role="alert">{text().panel.notLoaded}</p>
{/await}

<style>
	p {
		padding: 0.5em 0.7em;
	}
</style>
