<!-- One moment in the editor. -->
<script lang="ts">
	import ArrowDown from '@lucide/svelte/icons/arrow-down';
	import ArrowUp from '@lucide/svelte/icons/arrow-up';
	import Camera from '@lucide/svelte/icons/camera';
	import Eye from '@lucide/svelte/icons/eye';
	import Trash from '@lucide/svelte/icons/trash-2';
	import { getLab } from '../../lab/state/context.ts';
	import { describeFault } from '../../lab/tour/words.ts';
	import IconButton from '../../lab/ui/IconButton.svelte';
	import { attempt } from '../../puzzle/attempt.ts';
	import { planLab } from '../../settings/page.ts';
	import { panelNames } from '../../text/conventions.ts';
	import { TOUR_EDITOR_WORDS } from '../../text/tour-editor.ts';
	import { newMoment } from '../../tour/tour.ts';
	import { faultOf, onPage, settingsOf } from '../../tour/view.ts';
	import { draft } from './draft.svelte.ts';
	import QuestionFields from './QuestionFields.svelte';

	interface Props {
		index: number;
		onupdate: () => void;
		onmove: (to: number) => void;
		onremove: () => void;
	}
	let { index, onupdate, onmove, onremove }: Props = $props();
	const lab = getLab();
	const words = $derived(TOUR_EDITOR_WORDS[lab.language]);
	const moment = $derived(draft.tour.moments[index]);
	const fault = $derived(faultOf(moment));
	/** Without its question, which hides some of it. */
	const settings = $derived(settingsOf(newMoment(moment.view)));
	const plan = $derived(attempt(() => planLab(settings)).value);
	const summary = $derived.by(() => {
		if (!plan) return '';
		const tasks = plan.panels.map(({ task }) => task);
		const when = plan.autoplay ? words.playing : words.atStep(plan.step ?? 0);
		return [...panelNames(tasks, lab.text), when].join(lab.text.punctuation.comma);
	});

	const show = () =>
		lab.load(onPage(settings, { ...lab.settings, tour: undefined, moment: undefined }));
</script>

<div class="card stack" role="group" aria-label={words.moment(index + 1)}>
	<div class="head">
		<h3>{index + 1} <span>{summary}</span></h3>
		<div>
			<IconButton icon={Eye} label={words.show} disabled={!plan} onclick={show} />
			<IconButton icon={Camera} label={words.update} onclick={onupdate} />
			<IconButton icon={ArrowUp} label={words.up} onclick={() => onmove(index - 1)} />
			<IconButton icon={ArrowDown} label={words.down} onclick={() => onmove(index + 1)} />
			<!-- The second click of a double click would land on the next moment. -->
			<IconButton
				icon={Trash}
				label={words.remove}
				onclick={({ detail }) => detail > 1 || onremove()}
			/>
		</div>
	</div>
	<textarea
		rows="2"
		aria-label={words.caption}
		placeholder={words.caption}
		bind:value={moment.caption}></textarea>
	<QuestionFields {index} />
	{#if fault}<p class="error">{describeFault(fault, lab)}</p>{/if}
</div>

<style>
	.card {
		gap: 6px;
		padding: 6px 10px 10px;
	}
	.head {
		display: flex;
		flex-wrap: wrap;
		align-items: center;
		justify-content: end;
	}
	.head div {
		display: flex;
	}
	h3 {
		flex: 1 1 8em;
		font-size: 1em;
	}
	span {
		margin-left: 4px;
		color: var(--muted);
		font-weight: 400;
	}
</style>
