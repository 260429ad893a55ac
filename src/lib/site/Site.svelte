<!-- The site around a page: its header, its language and theme. -->
<script lang="ts">
	import { onMount, type Snippet } from 'svelte';
	import { Appearance, type Looks } from '../lab/state/appearance.svelte.ts';
	import { setText } from '../lab/state/context.ts';
	import Theme from '../lab/ui/Theme.svelte';
	import { labQuery, patched } from '../settings/lab.ts';
	import { SITE_WORDS } from '../text/site.ts';
	import { setSite, type PageName } from './context.ts';
	import Header from './Header.svelte';
	import { preferences } from './preferences.svelte.ts';

	interface Props {
		page: PageName;
		root: string;
		/** The language and theme in the page's address. */
		linked: Looks;
		onchoose: (looks: Looks) => void;
		/** Buttons for the header. */
		tools?: Snippet;
		children: Snippet;
	}
	let { page, root, linked, onchoose, tools, children }: Props = $props();

	// Until hydration is over, the page must look as it did when it was prerendered.
	let hydrated = $state(false);
	onMount(() => (hydrated = true));
	const view = $derived(hydrated ? preferences.looksFor(linked) : {});
	const appearance = new Appearance(() => (hydrated ? view : { lang: 'en' }));
	const { language, theme } = $derived(appearance);
	const words = $derived(SITE_WORDS[language]);

	function onview(looks: Looks) {
		preferences.choose(looks);
		onchoose(looks);
	}

	setText(() => appearance.text);
	setSite({
		get text() {
			return appearance.text;
		},
		get language() {
			return language;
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
		labLink: (settings) => root + labQuery(patched(settings, view))
	});
	$effect(() => {
		document.documentElement.lang = language;
		if (hydrated && appearance.ready) delete document.documentElement.dataset.untranslated;
	});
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
	/* If the words never come, English will do. */
	:global([data-untranslated]) .site {
		animation: await-words 5s step-end;
	}
	@keyframes await-words {
		from {
			visibility: hidden;
		}
	}
	.site {
		--header: 40px;
		--lab-height: calc(100svh - var(--header));

		min-height: 100svh;
	}
</style>
