<script lang="ts">
	import Languages from '@lucide/svelte/icons/languages';
	import MenuIcon from '@lucide/svelte/icons/menu';
	import Moon from '@lucide/svelte/icons/moon';
	import Sun from '@lucide/svelte/icons/sun';
	import type { Snippet } from 'svelte';
	import IconButton from '../lab/ui/IconButton.svelte';
	import Menu from '../lab/ui/Menu.svelte';
	import Picker from '../lab/ui/Picker.svelte';
	import type { Looks } from '../lab/state/appearance.svelte.ts';
	import { labQuery } from '../settings/lab.ts';
	import type { Language } from '../settings/schema.ts';
	import { LANGUAGE_NAMES } from '../text/site.ts';
	import { getSite, PATHS, type PageName } from './context.ts';
	import { system } from '../lab/state/system.svelte.ts';

	interface Props {
		page: PageName;
		language: string;
		theme: string;
		hydrated: boolean;
		onview: (view: Looks) => void;
		tools?: Snippet;
	}
	let { page, language, theme, hydrated, onview, tools }: Props = $props();
	const { words, view, root } = $derived(getSite());
	const preferred = $derived(hydrated && system.dark ? 'dark' : 'light');
	const other = $derived((theme === 'auto' ? preferred : theme) === 'dark' ? 'light' : 'dark');
</script>

{#snippet links(onclick?: () => void)}
	{#each Object.keys(PATHS) as PageName[] as name (name)}
		<a
			href={root +
				PATHS[name] +
				labQuery({ ...view, mode: name === 'practice' ? name : undefined })}
			aria-current={name === page ? 'page' : undefined}
			{onclick}
		>
			{words.pages[name]}
		</a>
	{/each}
{/snippet}

{#snippet rest()}
	{@render tools?.()}
	<span class="language">
		<Languages size={16} />
		<Picker
			label={words.language}
			value={language}
			inactive={!hydrated}
			options={LANGUAGE_NAMES}
			onpick={(lang) => onview({ lang: lang as Language })}
		/>
	</span>
	<IconButton
		icon={other === 'dark' ? Moon : Sun}
		label={words.useTheme[other]}
		disabled={!hydrated}
		onclick={() => onview({ theme: other === preferred ? undefined : other })}
	/>
{/snippet}

<header>
	{#if PATHS[page]}<p class="name">{words.name}</p>{:else}<h1 class="name">{words.name}</h1>{/if}
	<nav class="bar" aria-label={words.navigation}>{@render links()}</nav>
	<div class="rest outside">{@render rest()}</div>
	<div class="opener">
		<Menu icon={MenuIcon} label={words.menu} disabled={!hydrated}>
			{#snippet children(close)}
				<nav class="list" aria-label={words.navigation}>{@render links(close)}</nav>
				<div class="rest inside">{@render rest()}</div>
			{/snippet}
		</Menu>
	</div>
</header>

<style>
	header {
		display: flex;
		align-items: center;
		gap: 6px;
		height: var(--header);
		padding: 0 clamp(2px, 1vw, 8px) 0 clamp(8px, 2vw, 14px);
		border-bottom: 1px solid var(--line);
		background: var(--surface);
		white-space: nowrap;
	}
	:global(body:has(main > .slidestar > [data-presenting])) header {
		display: none;
	}
	/* They wait only for the page's script. */
	header :global(button:disabled) {
		opacity: 1;
	}
	.name {
		font-size: 17px;
		font-weight: 750;
		letter-spacing: -0.02em;
	}
	.bar {
		display: flex;
		align-self: stretch;
		gap: 20px;
		margin-left: 22px;
	}
	a {
		display: flex;
		align-items: center;
		color: var(--muted);
		text-decoration: none;
	}
	a:hover,
	a[aria-current] {
		color: var(--ink);
	}
	.bar a:hover,
	.bar a[aria-current] {
		box-shadow: 0 2px 0 -0.5px currentColor;
	}
	.rest {
		display: flex;
		align-items: center;
		gap: 6px;
	}
	.outside {
		margin-left: auto;
	}
	.opener {
		--button: 38px;
	}
	.opener,
	.inside {
		display: none;
	}
	.list a {
		min-height: 42px;
		padding: 0 12px;
		border-radius: 8px;
		font-size: 16px;
	}
	.list a[aria-current] {
		background: var(--tile);
	}
	.language {
		display: flex;
		align-items: center;
		margin-left: 6px;
		color: var(--muted);
	}
	@media (width < 980px) {
		.bar {
			display: none;
		}
		.opener {
			display: block;
		}
	}
	/* On a phone the header keeps only its ends, and the lab puts its boards between them. */
	@media (width < 520px) {
		header {
			justify-content: space-between;
			height: 46px;
		}
		.outside {
			display: none;
		}
		.inside {
			display: flex;
			justify-content: space-between;
			margin-top: 5px;
			padding: 8px 4px 3px;
			border-top: 1px solid var(--line);
			white-space: nowrap;
		}
	}
	@media print {
		.bar,
		.rest,
		.opener {
			display: none;
		}
	}
</style>
