<script lang="ts">
	import type { LabPlan } from '../../settings/page.ts';
	import { getLab } from '../state/context.ts';
	import Lazy from '../ui/Lazy.svelte';

	let { plan }: { plan: LabPlan } = $props();
	const lab = getLab();
</script>

{#if lab.dialog}<Lazy load={() => import('./SetupDialog.svelte')} props={{ plan }} />{/if}
