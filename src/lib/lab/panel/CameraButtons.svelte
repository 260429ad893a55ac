<script lang="ts">
	import LocateFixed from '@lucide/svelte/icons/locate-fixed';
	import Maximize from '@lucide/svelte/icons/maximize';
	import Minus from '@lucide/svelte/icons/minus';
	import Plus from '@lucide/svelte/icons/plus';
	import { getLab } from '../state/context.ts';
	import IconButton from '../ui/IconButton.svelte';

	interface Props {
		actions: Record<'zoomIn' | 'zoomOut' | 'fit' | 'follow', () => void>;
		following: boolean;
	}
	let { actions, following }: Props = $props();
	const lab = getLab();
	const text = $derived(lab.text.tree);
</script>

<div class={['camera', { narrow: lab.narrow }]}>
	<IconButton icon={Plus} label={text.zoomIn} onclick={actions.zoomIn} />
	<IconButton icon={Minus} label={text.zoomOut} onclick={actions.zoomOut} />
	<IconButton icon={Maximize} label={text.fit} onclick={actions.fit} />
	<IconButton
		icon={LocateFixed}
		label={text.follow}
		aria-pressed={following}
		onclick={actions.follow}
	/>
</div>

<style>
	.camera {
		--button: 26px;
		position: absolute;
		top: -28px;
		right: 10px;
		display: flex;
	}
	/* A phone has no line to spare, and a tree's top corner is the emptier. */
	.narrow {
		inset: -2px 4px auto auto;
	}
</style>
