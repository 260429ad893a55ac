<script lang="ts">
	import type { ComponentProps } from 'svelte';
	import Working from './working/Working.svelte';

	const props: ComponentProps<typeof Working> = $props();
</script>

<Working {...props} />
