<!-- Replaced by solution/Solution.svelte. -->
