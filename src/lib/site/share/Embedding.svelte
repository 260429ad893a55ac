<!-- The ways to put this lab somewhere else, beside a preview of the real thing. -->
<script lang="ts">
	import Download from '@lucide/svelte/icons/download';
	import { untrack } from 'svelte';
	import { getLab } from '../../lab/state/context.ts';
	import Choice from '../../lab/ui/Choice.svelte';
	import CopyButton from '../../lab/ui/CopyButton.svelte';
	import { labQuery } from '../../settings/lab.ts';
	import type { LabPlan } from '../../settings/page.ts';
	import { merged } from '../../settings/query.ts';
	import type { ShareWords } from '../../text/share.ts';
	import { portableTour } from '../../tour/travel.ts';
	import { getSite } from '../context.ts';
	import type { Choices } from './choices.svelte.ts';
	import { fetchScript } from './fetch-script.ts';
	import { Maker, type Recipe } from './maker.svelte.ts';
	import Making from './Making.svelte';
	import { opened } from './opened.ts';
	import { elementSnippet, embedAddress, iframeSnippet, offlinePage } from './snippets.ts';

	const HEIGHTS = [480, 560, 640, 760, 900];

	let {
		plan,
		choices: given,
		words
	}: { plan: LabPlan; choices: Choices; words: ShareWords } = $props();
	const choices = untrack(() => given);
	const lab = getLab();
	const site = getSite();
	const { href: root, hostname } = new URL(site.root, location.href);
	const isLocal = /^(localhost|127\.|\[::1\])/.test(hostname);
	const maker = new Maker(lab.scheduler);
	let received = $state(0);
	let preview = $state<HTMLIFrameElement>();
	let reportedHeight = $state(640);

	const { way, controls } = $derived(choices);
	const { step, atEnd } = $derived(lab.timeline);
	const explores = $derived(plan.mode !== 'practice');
	// In a course page's column, three or four panels take two rows.
	const height = $derived(choices.height ?? (lab.runs.length > 2 ? 900 : 640));
	const pixels = $derived(height === 'auto' ? reportedHeight : height);
	// Nobody could start a lab that waits without controls.
	const mayWait = $derived(controls !== 'none');
	const waits = (opening: string) => opening === 'start' || (opening === 'step' && step === 0);
	const opening = $derived(mayWait || !waits(choices.opening) ? choices.opening : 'play');
	const title = $derived(
		words.frameTitle(explores ? lab.text.allOf(lab.names) : site.words.pages.practice)
	);

	/** A tour's address means nothing on another page, so an embed carries the tour itself. */
	let carried = $state<{ tour?: string } | 'failed' | null>(null);
	const { tour } = $derived(lab.settings);
	$effect(() => {
		carried = tour ? null : {};
		if (tour)
			portableTour(tour, location.href, lab.language).then(
				(tour) => (carried = { tour }),
				() => (carried = 'failed')
			);
	});

	const settings = (how: Choices['opening']) =>
		opened(lab.link, plan, how, atEnd ? Infinity : step);
	const embedded = $derived(
		carried &&
			carried !== 'failed' &&
			merged(settings(opening), {
				...carried,
				controls: controls === 'playback' ? undefined : controls,
				height
			})
	);
	const code = $derived.by(() => {
		if (way === 'link') return root + labQuery(settings('step'));
		if (!embedded) return '';
		return way === 'iframe'
			? iframeSnippet(root, embedded, title, pixels)
			: elementSnippet(root, embedded, pixels);
	});

	const offlineFile: Recipe = async (_, signal) => {
		const [shared, language] = [embedded || {}, lab.language];
		const script = await fetchScript(root, signal, (bytes) => (received = bytes));
		return { name: 'slidestar.html', parts: [offlinePage(script, shared, title, language)] };
	};

	function resize({ source, data }: MessageEvent) {
		if (source === preview?.contentWindow) reportedHeight = data.height ?? reportedHeight;
	}
</script>

<svelte:window onmessage={resize} />

<div class="columns">
	<div class="stack">
		<Choice label={words.how} options={Object.entries(words.ways)} bind:value={choices.way} />
		<p class="help">{tour ? words.tour : words.help[way]}</p>
		{#if carried === 'failed' && way !== 'link'}
			<p class="error" role="alert">{words.badTour}</p>
		{:else if way === 'file'}
			<div class="row">
				<button
					class="primary"
					disabled={!embedded}
					onclick={({ detail }) => detail < 2 && maker.make(offlineFile)}
				>
					<Download size={15} />{words.download}
				</button>
			</div>
			<Making {maker} {words} doing={words.received(Math.round(received / 1000))} />
		{:else}
			<textarea
				readonly
				rows="7"
				aria-label={words.code}
				value={code}
				data-snippet
				onfocus={({ currentTarget }) => currentTarget.select()}></textarea>
			<div class="row"><CopyButton primary label={words.copy} value={code} /></div>
			{#if isLocal}<p class="local">{words.local}</p>{/if}
		{/if}
		{#if way !== 'link'}
			<div class="fields">
				{#if explores && !tour}
					{const names = $derived({ ...words.openings, step: words.openings.step(step) })}
					<label class="field">
						<span class="help">{words.opens}</span>
						<select bind:value={() => opening, (opening) => (choices.opening = opening)}>
							{#each Object.entries(names) as [value, name] (value)}
								<option {value} disabled={!mayWait && waits(value)}>{name}</option>
							{/each}
						</select>
					</label>
				{/if}
				<label class="field">
					<span class="help">{words.controls}</span>
					<select bind:value={choices.controls}>
						{#each Object.entries(words.controlNames) as [value, name] (value)}
							<option {value}>{name}</option>
						{/each}
					</select>
				</label>
				{#if way !== 'file'}
					<label class="field">
						<span class="help">{words.height}</span>
						<select bind:value={() => height, (height) => (choices.height = height)}>
							{#each HEIGHTS as value (value)}<option {value}>{words.pixels(value)}</option>{/each}
							<option value="auto">{words.autoHeight}</option>
						</select>
					</label>
				{/if}
			</div>
		{/if}
	</div>
	{#if embedded && way !== 'link'}
		{const src = $derived(embedAddress(root, embedded))}
		<!-- A new frame each time, so that the preview adds nothing to the browser's history. -->
		{#key src}
			<iframe bind:this={preview} title={words.preview} {src} height={pixels} allowfullscreen
			></iframe>
		{/key}
	{/if}
</div>

<style>
	.columns {
		display: flex;
		flex-wrap: wrap;
		align-items: start;
		gap: 14px 20px;
	}
	.stack {
		flex: 1 1 300px;
	}
	iframe {
		flex: 99 1 480px;
		min-width: 0;
		border: 0;
		border-radius: 12px;
		box-shadow: 0 0 0 1px var(--line);
	}
	textarea {
		font: 12px/1.45 var(--mono);
		word-break: break-all;
		resize: vertical;
	}
	.fields {
		display: grid;
		grid-template-columns: 1fr 1fr;
		gap: 8px;
	}
	.fields > :first-child:nth-last-child(3) {
		grid-column: span 2;
	}
	.local {
		padding: 6px 10px;
		border-radius: 8px;
		background: var(--notice);
		font-size: 12.5px;
	}
</style>
