<script lang="ts">
	import LocateFixed from '@lucide/svelte/icons/locate-fixed';
	import Maximize from '@lucide/svelte/icons/maximize';
	import Minus from '@lucide/svelte/icons/minus';
	import Plus from '@lucide/svelte/icons/plus';
	import { getLab } from '../state/context.ts';
	import type { Run } from '../state/run.svelte.ts';
	import IconButton from '../ui/IconButton.svelte';

	let { run }: { run: Run } = $props();
	const lab = getLab();
	const text = $derived(lab.text.tree);
	const camera = $derived(lab.map.camera(run));
</script>

<IconButton icon={Plus} label={text.zoomIn} onclick={() => camera.zoomIn()} />
<IconButton icon={Minus} label={text.zoomOut} onclick={() => camera.zoomOut()} />
<IconButton icon={Maximize} label={text.fit} onclick={() => camera.fit()} />
<IconButton
	icon={LocateFixed}
	label={text.follow}
	pressed={camera.mode === 'follow'}
	onclick={() => camera.follow()}
/>
