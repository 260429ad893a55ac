<!-- The ways to put this lab somewhere else, beside a preview of the real thing. -->
<script lang="ts">
	import Download from '@lucide/svelte/icons/download';
	import { getLab } from '../../lab/state/context.ts';
	import Choice from '../../lab/ui/Choice.svelte';
	import CopyButton from '../../lab/ui/CopyButton.svelte';
	import { labQuery, type LabSettings } from '../../settings/lab.ts';
	import type { LabPlan } from '../../settings/page.ts';
	import { merged } from '../../settings/query.ts';
	import { getSite } from '../context.ts';
	import { save } from '../save.ts';
	import { elementSnippet, embedAddress, iframeSnippet, offlinePage, pinned } from './snippets.ts';

	const WAYS = ['iframe', 'link', 'element', 'file'] as const;
	const HEIGHTS = [480, 560, 640, 760, 900];

	let { plan }: { plan: LabPlan } = $props();
	const lab = getLab();
	const site = getSite();
	const words = $derived(site.words.share);
	const address = new URL(site.root, location.href);
	const isLocal = /^(localhost|127\.|\[::1\])/.test(address.hostname);
	const explores = $derived(plan.mode !== 'practice');
	const { step, atEnd } = $derived(lab.timeline);

	let way = $state<(typeof WAYS)[number]>('iframe');
	let opening = $state<'step' | 'start' | 'play' | 'loop'>('step');
	let controls = $state<LabSettings['controls']>('playback');
	// In a course page's column, three or four panels take two rows.
	let height = $state<number | 'auto'>(lab.runs.length > 2 ? 900 : 640);
	let failed = $state(false);
	let preview = $state<HTMLIFrameElement>();
	let reportedHeight = $state(640);

	const title = $derived(
		words.frameTitle(explores ? lab.text.allOf(lab.names) : site.words.pages.practice)
	);
	const openings = $derived({
		step: { step: atEnd ? Infinity : step },
		start: {},
		play: { autoplay: true },
		loop: { autoplay: true, loop: true }
	});
	const opened = (how: typeof opening, patch: LabSettings) =>
		merged(pinned(lab.link, plan), {
			step: undefined,
			autoplay: undefined,
			loop: undefined,
			...(explores && openings[how]),
			...patch
		});
	const embedded = $derived(
		opened(opening, { controls: controls === 'playback' ? undefined : controls, height })
	);
	const code = $derived(
		{
			link: address.href + labQuery(opened('step', {})),
			iframe: iframeSnippet(address.href, embedded, title),
			element: elementSnippet(address.href, embedded),
			file: ''
		}[way]
	);

	async function download() {
		const response = await fetch(new URL('slidestar.js', address)).catch(() => null);
		failed = !response?.ok;
		if (response?.ok)
			save('slidestar.html', offlinePage(await response.text(), embedded, title, lab.language));
	}

	function resize({ source, data }: MessageEvent) {
		if (source === preview?.contentWindow) reportedHeight = data.height ?? reportedHeight;
	}
</script>

<svelte:window onmessage={resize} />

<div class="columns">
	<div class="stack">
		<Choice
			label={words.how}
			options={WAYS.map((way) => [way, words.ways[way]])}
			bind:value={way}
		/>
		<p class="help">{words.help[way]}</p>
		{#if way === 'file'}
			<div class="row">
				<button class="primary" onclick={download}><Download size={15} />{words.download}</button>
			</div>
			{#if failed}<p class="error" role="alert">{words.failed}</p>{/if}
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
				{#if explores}
					<label class="field">
						<span class="help">{words.opens}</span>
						<select bind:value={opening}>
							{#each Object.entries( { ...words.openings, step: words.openings.step(step) } ) as [value, name] (value)}<option
									{value}
								>
									{name}
								</option>{/each}
						</select>
					</label>
				{/if}
				<label class="field">
					<span class="help">{words.controls}</span>
					<select bind:value={controls}>
						{#each Object.entries(words.controlNames) as [value, name] (value)}<option {value}>
								{name}
							</option>{/each}
					</select>
				</label>
				{#if way !== 'file'}
					<label class="field">
						<span class="help">{words.height}</span>
						<select bind:value={height}>
							{#each HEIGHTS as pixels (pixels)}<option value={pixels}>
									{words.pixels(pixels)}
								</option>{/each}
							<option value="auto">{words.autoHeight}</option>
						</select>
					</label>
				{/if}
			</div>
		{/if}
	</div>
	<!-- A new frame each time, so that the preview adds nothing to the browser's history. -->
	{#key embedded}
		<iframe
			bind:this={preview}
			title={words.preview}
			src={embedAddress(address.href, embedded)}
			height={height === 'auto' ? reportedHeight : height}
		></iframe>
	{/key}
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
