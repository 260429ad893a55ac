<!-- The lab's usual mode: trees side by side over one timeline. -->
<script lang="ts">
	import type { LabPlan } from '../settings/page.ts';
	import Announcer from './Announcer.svelte';
	import Drawer from './explain/Drawer.svelte';
	import Headline from './Headline.svelte';
	import Legend from './Legend.svelte';
	import Panels from './panel/Panels.svelte';
	import Dialogs from './setup/Dialogs.svelte';
	import SetupBar from './setup/SetupBar.svelte';
	import { getLab } from './state/context.ts';
	import { Frame, setFrame } from './state/frame.svelte.ts';
	import TimelineBar from './timeline/TimelineBar.svelte';

	let { plan }: { plan: LabPlan } = $props();
	const lab = getLab();
	const { narrow, guest, hopeless } = $derived(lab);
	const frame = setFrame(new Frame(lab));
	$effect.pre(() => void ([frame.width, frame.root] = [lab.width, lab.root]));
</script>

<div class={['top', { narrow }]}>
	<SetupBar {plan} />
	<Headline />
	{#if !narrow && !hopeless}<Legend />{/if}
</div>
<div class={['stage', { narrow, guest }]}>
	<Panels {plan} />
	{#if lab.inspection.open && !narrow}<Drawer />{/if}
</div>
{#if narrow && !hopeless}
	{#if lab.inspection.open}<Drawer />{/if}
	<Legend />
	{#if !guest}<p class="help">{lab.idea}</p>{/if}
{/if}
{#if lab.controls !== 'none' && !hopeless}<TimelineBar />{/if}
<Dialogs {plan} />
<Announcer />

<style>
	.top {
		display: flex;
		flex-wrap: wrap;
		align-items: center;
		gap: 6px clamp(12px, 2%, 28px);
	}
	.stage {
		display: flex;
		flex: 1;
		gap: 10px;
		min-height: 0;
	}
	.stage.narrow {
		flex: none;
	}
	.stage.guest {
		flex: 1 1 calc(var(--rows) * 250px + 180px);
		min-height: calc(var(--rows) * 225px);
	}
</style>
