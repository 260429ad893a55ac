<!-- The lab's usual mode: trees side by side over one timeline. -->
<script lang="ts">
	import type { LabPlan } from '../settings/page.ts';
	import Announcer from './Announcer.svelte';
	import Panels from './panel/Panels.svelte';
	import Dialogs from './setup/Dialogs.svelte';
	import { getLab } from './state/context.ts';
	import { getFrame } from './state/frame.svelte.ts';
	import TimelineBar from './timeline/TimelineBar.svelte';
	import TopRow from './TopRow.svelte';
	import Lazy from './ui/Lazy.svelte';

	/** The smallest text in a tree, in pixels, except on a projector. */
	const TREE_TEXT = 10;

	let { plan }: { plan: LabPlan } = $props();
	const lab = getLab();
	const frame = getFrame();
	const { small } = $derived(frame);

	$effect.pre(() => {
		lab.map.textSize = frame.presenting ? 0.9 * frame.fontSize : TREE_TEXT;
	});
</script>

<TopRow {plan} />
<div class={['middle', { small }]} style:--rows={frame.grid.rows}>
	<div
		class={['trees', { guest: lab.guest && !lab.hopeless }]}
		bind:clientHeight={frame.treesHeight}
	>
		<Panels {plan} />
	</div>
	{#if frame.explains}
		<div
			class="drawer"
			style:width={small ? undefined : `${frame.drawerWidth}em`}
			{@attach small && frame.reveal}
		>
			{#if frame.presenting}<Lazy
					load={() => import('./explain/lines/LineStage.svelte')}
				/>{:else}<Lazy load={() => import('./explain/Drawer.svelte')}>
					<div class="card coming"><progress aria-label={lab.text.lab.explain}></progress></div>
				</Lazy>{/if}
		</div>
	{/if}
</div>
{#each frame.solution ? [frame.solution] : [] as run (run)}
	<Lazy load={() => import('./solution/Solution.svelte')} props={{ run }} />
{/each}
{#if lab.settings.tour}<Lazy load={() => import('./tour/Player.svelte')} />{/if}
{#if lab.controls !== 'none' && !lab.hopeless}<TimelineBar {plan} />{/if}
<Dialogs {plan} />
<Announcer />

<style>
	.middle {
		display: flex;
		flex: 1 1 auto;
		gap: var(--gap);
		/* What an embed that is given no height takes. */
		--suits: calc(var(--rows) * 14em + 19em);
	}
	.middle:has(.guest) {
		flex-basis: var(--suits);
	}
	.small {
		flex-direction: column;
	}
	.trees {
		display: flex;
		flex: 1;
		min-width: 0;
	}
	.drawer {
		flex: none;
		contain: size;
		position: relative;
	}
	.drawer > :global(*) {
		position: absolute;
		inset: 0;
	}
	.coming {
		display: grid;
		place-items: center;
	}
	.small .drawer {
		flex: 0.5 0 7em;
		max-height: 13.6em;
		scroll-margin-bottom: 3.2em;
	}
	/* A phone on its side has to scroll anyway. */
	@media (height < 440px) {
		.small .drawer {
			flex-basis: 12em;
		}
	}
	.small .drawer:has(:global([data-tall])) {
		flex-grow: 0.7;
		max-height: none;
	}
</style>
