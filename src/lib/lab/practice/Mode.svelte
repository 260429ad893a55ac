<!-- Practice, once its exercise has been set. -->
<script lang="ts">
	import { getLab } from '../state/context.ts';
	import Practice from './Practice.svelte';

	const lab = getLab();
</script>

{#if lab.plan}<Practice plan={lab.plan} />{/if}
