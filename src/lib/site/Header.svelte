<script lang="ts">
	import Languages from '@lucide/svelte/icons/languages';
	import Menu from '@lucide/svelte/icons/menu';
	import Moon from '@lucide/svelte/icons/moon';
	import Sun from '@lucide/svelte/icons/sun';
	import type { Snippet } from 'svelte';
	import { MediaQuery } from 'svelte/reactivity';
	import IconButton from '../lab/ui/IconButton.svelte';
	import Picker from '../lab/ui/Picker.svelte';
	import type { Looks } from '../lab/state/appearance.svelte.ts';
	import { labQuery } from '../settings/lab.ts';
	import type { Language } from '../settings/schema.ts';
	import { LANGUAGE_NAMES } from '../text/site.ts';
	import { getSite, PATHS, type PageName } from './context.ts';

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
	const menuId = $props.id();
	const prefersDark = new MediaQuery('prefers-color-scheme: dark');
	const preferred = $derived(hydrated && prefersDark.current ? 'dark' : 'light');
	const other = $derived((theme === 'auto' ? preferred : theme) === 'dark' ? 'light' : 'dark');
	let menu: HTMLElement;
</script>

{#snippet links()}
	{#each Object.keys(PATHS) as PageName[] as name (name)}
		<a
			href={root +
				PATHS[name] +
				labQuery({ ...view, mode: name === 'practice' ? name : undefined })}
			aria-current={name === page ? 'page' : undefined}
			onclick={() => menu.togglePopover(false)}
		>
			{words.pages[name]}
		</a>
	{/each}
{/snippet}

<header>
	<svelte:element this={PATHS[page] ? 'p' : 'h1'} class="name">{words.name}</svelte:element>
	<nav aria-label={words.navigation}>
		<div class="bar">{@render links()}</div>
		<button class="opener" popovertarget={menuId}><Menu size={16} />{words.menu}</button>
		<div class="menu card" id={menuId} popover bind:this={menu}>{@render links()}</div>
	</nav>
	{@render tools?.()}
	<span class="language">
		<Languages size={16} />
		<Picker
			label={words.language}
			value={language}
			options={LANGUAGE_NAMES}
			onpick={(lang) => onview({ lang: lang as Language })}
		/>
	</span>
	<IconButton
		icon={other === 'dark' ? Moon : Sun}
		label={words.useTheme[other]}
		onclick={() => onview({ theme: other === preferred ? undefined : other })}
	/>
</header>

<style>
	header {
		display: flex;
		align-items: center;
		gap: 6px;
		height: var(--header);
		padding: 0 clamp(2px, 1vw, 8px) 0 clamp(8px, 2vw, 16px);
		border-bottom: 1px solid var(--line);
		background: var(--surface);
		white-space: nowrap;
	}
	.name {
		font-size: 17px;
		font-weight: 750;
		letter-spacing: -0.02em;
	}
	nav {
		display: flex;
		flex: 1;
		align-items: center;
		align-self: stretch;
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
	.opener {
		display: none;
		gap: 4px;
		padding: 0 6px;
		border: 0;
	}
	.menu {
		inset: 42px auto auto 8px;
		min-width: 220px;
		margin: 0;
		padding: 6px;
		box-shadow: var(--shadow);
		font-size: 16px;
	}
	.menu a {
		min-height: 42px;
		padding: 0 12px;
		border-radius: 8px;
	}
	.menu a[aria-current] {
		background: var(--tile);
	}
	.language {
		position: relative;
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
			display: flex;
		}
	}
	@media (width < 520px) {
		header {
			gap: 2px;
		}
		.language {
			justify-content: center;
			width: 34px;
			height: 32px;
			margin: 0;
		}
		.language :global(.picker) {
			position: absolute;
			inset: 0;
			background: none;
		}
		.language :global(:is(.picker span)),
		.language :global(.picker::after) {
			display: none;
		}
	}
</style>
