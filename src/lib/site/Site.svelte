<!-- The site around a page: its header, its language and theme. -->
<script lang="ts">
	import { onMount, type Snippet } from 'svelte';
	import { setText } from '../lab/state/context.ts';
	import { languageFor } from '../lab/state/language.ts';
	import Theme from '../lab/ui/Theme.svelte';
	import { toQuery, type Written } from '../settings/query.ts';
	import { PAGE_SETTINGS } from '../settings/schema.ts';
	import { DICTIONARIES } from '../text/index.ts';
	import { SITE_DICTIONARIES } from '../text/site.ts';
	import { setSite, type PageName, type Site } from './context.ts';
	import Header from './Header.svelte';

	interface Props {
		page: PageName;
		root: string;
		view: Site['view'];
		onview: (view: Written) => void;
		/** Buttons for the header. */
		tools?: Snippet;
		children: Snippet;
	}
	let { page, root, view, onview, tools, children }: Props = $props();

	// Until hydration is over, the page must look as it did when it was prerendered.
	let hydrated = $state(false);
	onMount(() => (hydrated = true));
	const language = $derived(hydrated ? languageFor(view.lang) : 'en');
	const theme = $derived(PAGE_SETTINGS.theme.read(view.theme) ?? 'auto');
	const words = $derived(SITE_DICTIONARIES[language]);

	setText(() => DICTIONARIES[language]);
	setSite({
		get text() {
			return DICTIONARIES[language];
		},
		get words() {
			return words;
		},
		get view() {
			return view;
		},
		get root() {
			return root;
		},
		labLink: (settings) => root + toQuery({ ...settings, ...view })
	});
	$effect(() => void (document.documentElement.lang = language));
</script>

<svelte:head>
	<title
		>{page === 'lab'
			? `${words.name} · ${words.tagline}`
			: `${words.pages[page]} · ${words.name}`}</title
	>
	<meta name="description" content={words.description} />
</svelte:head>

<Theme {theme} lang={language}>
	<div class="site">
		<Header {page} {language} {theme} {hydrated} {onview} {tools} />
		<main>
			{@render children()}
			<noscript>{words.needsScript}</noscript>
		</main>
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
</style>
