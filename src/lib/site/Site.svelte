<!-- The site around a page: its name, its links and the theme switch. -->
<script lang="ts">
	import Moon from '@lucide/svelte/icons/moon';
	import Sun from '@lucide/svelte/icons/sun';
	import { onMount, type Snippet } from 'svelte';
	import { MediaQuery } from 'svelte/reactivity';
	import IconButton from '../lab/ui/IconButton.svelte';
	import Theme from '../lab/ui/Theme.svelte';
	import { toQuery } from '../settings/query.ts';
	import { PAGE_SETTINGS } from '../settings/schema.ts';
	import { DICTIONARIES } from '../text/index.ts';

	interface Props {
		page: 'lab' | 'examples';
		links: Record<Props['page'], string>;
		/** As written in the address. */
		theme: string | undefined;
		ontheme: (theme: string | undefined) => void;
		children: Snippet;
	}
	let { page, links, theme: written, ontheme, children }: Props = $props();

	const text = DICTIONARIES.en.site;
	const prefersDark = new MediaQuery('prefers-color-scheme: dark');
	// Until hydration is over, the switch must look as it did when it was prerendered.
	let hydrated = $state(false);
	onMount(() => (hydrated = true));
	const preferred = $derived(hydrated && prefersDark.current ? 'dark' : 'light');
	const theme = $derived(PAGE_SETTINGS.theme.read(written) ?? 'auto');
	const other = $derived((theme === 'auto' ? preferred : theme) === 'dark' ? 'light' : 'dark');
	const query = $derived(toQuery({ theme: written }));
</script>

<svelte:head>
	<title>{page === 'lab' ? `${text.name}: ${text.tagline}` : `${text[page]} · ${text.name}`}</title>
	<meta name="description" content={text.description} />
</svelte:head>

<Theme {theme}>
	<div class="site">
		<header>
			<svelte:element this={page === 'lab' ? 'h1' : 'p'} class="name">{text.name}</svelte:element>
			<p class="tagline">{text.tagline}</p>
			<nav aria-label={text.navigation}>
				{#each ['lab', 'examples'] as const as name (name)}
					<!-- eslint-disable-next-line svelte/no-navigation-without-resolve -- the route resolved it -->
					<a href={links[name] + query} aria-current={name === page ? 'page' : undefined}>
						{text[name]}
					</a>
				{/each}
			</nav>
			<IconButton
				icon={other === 'dark' ? Moon : Sun}
				label={text.useTheme[other]}
				onclick={() => ontheme(other === preferred ? undefined : other)}
			/>
		</header>
		<main>{@render children()}</main>
	</div>
</Theme>

<style>
	:global(body) {
		margin: 0;
	}
	.site {
		--header: 40px;
		--lab-height: calc(100svh - var(--header));
		min-height: 100svh;
	}
	header {
		display: flex;
		align-items: center;
		gap: 10px;
		height: var(--header);
		padding: 0 8px 0 clamp(8px, 2vw, 16px);
		border-bottom: 1px solid var(--line);
		background: var(--surface);
	}
	.name {
		font-size: 17px;
		font-weight: 750;
		letter-spacing: -0.02em;
	}
	.tagline {
		color: var(--muted);
	}
	nav {
		display: flex;
		align-self: stretch;
		gap: 18px;
		margin-left: auto;
	}
	a {
		display: flex;
		align-items: center;
		color: var(--muted);
		text-decoration: none;
	}
	a:hover,
	a[aria-current] {
		box-shadow: 0 2px 0 -0.5px currentColor;
		color: var(--ink);
	}
	@media (width < 520px) {
		.tagline {
			display: none;
		}
	}
</style>
