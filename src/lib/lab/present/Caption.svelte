<!-- The one caption of a presentation. -->
<script lang="ts">
	import Headline from '../Headline.svelte';
</script>

<Headline />
