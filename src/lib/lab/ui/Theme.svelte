<!-- Colours, type and plain controls for whatever is inside. Nothing here reaches the host page. -->
<script lang="ts">
	import type { Snippet } from 'svelte';

	let {
		theme,
		lang,
		children
	}: { theme: 'auto' | 'light' | 'dark'; lang: string; children: Snippet } = $props();
</script>

<div class="slidestar" data-theme={theme} {lang}>
	{@render children()}
</div>

<style>
	.slidestar {
		/* What a host page's text would hand down stops here, but for being hidden. */
		all: initial;
		visibility: inherit;
		direction: ltr;
		display: block;
		height: 100%;
		--button: initial;
		--text: 14px;
		--small: 12.6px;

		--page: var(--slidestar-background, light-dark(#f5f6f8, #0e1116));
		--surface: var(--slidestar-surface, light-dark(#ffffff, #171b22));
		--tile: light-dark(#e7ebf1, #2d3441);
		--line: light-dark(#dde1e8, #2c333f);
		--grid: light-dark(#eef0f4, #20252e);
		--faint: light-dark(#c3c9d3, #48505e);
		--muted: light-dark(#586173, #a1aab9);
		--ink: var(--slidestar-text, light-dark(#1a202c, #eceff4));
		--accent: var(--slidestar-accent, light-dark(#0b62d6, #78b4ff));
		--solution: var(--slidestar-solution, light-dark(#007a56, #35d6a0));
		--danger: light-dark(#b3261e, #ff9a90);
		--notice: light-dark(#fff6e0, #37301b);
		--marked: light-dark(#e4efff, #1f3554);
		--shadow: 0 6px 24px light-dark(#1a202c24, #0009);
		--mono: ui-monospace, 'SF Mono', Menlo, Consolas, 'Liberation Mono', monospace;
		color-scheme: light dark;
		background: var(--page);
		color: var(--ink);
		font: var(--text) / 1.4
			var(--slidestar-font, system-ui, -apple-system, 'Segoe UI', Roboto, 'Noto Sans', sans-serif);
		font-variant-numeric: tabular-nums;
	}
	[data-theme='light'] {
		color-scheme: light;
	}
	[data-theme='dark'] {
		color-scheme: dark;
	}
	/* :where() gives these no weight, so that any component can override them. */
	:global {
		:where(.slidestar) {
			* {
				box-sizing: border-box;
			}
			h1,
			h2,
			h3,
			h4,
			p,
			ul,
			ol,
			figure,
			dl,
			dd {
				margin: 0;
				padding: 0;
			}
			button,
			select,
			input,
			textarea,
			progress {
				font: inherit;
				color: inherit;
				accent-color: var(--accent);
			}
			button,
			select,
			textarea,
			input:where([type='text']) {
				min-height: 32px;
				padding: 4px 10px;
				border: 1px solid var(--faint);
				border-radius: 7px;
				background: var(--surface);
			}
			select {
				padding-inline: 6px;
			}
			option {
				background: var(--surface);
			}
			button {
				display: inline-flex;
				align-items: center;
				justify-content: center;
				gap: 6px;
				cursor: pointer;
			}
			button:where(:hover, [aria-pressed='true'], [aria-expanded='true']) {
				background: var(--tile);
			}
			:where(button, select, input):disabled {
				opacity: 0.5;
				cursor: default;
			}
			::placeholder {
				color: var(--muted);
			}
			svg {
				flex: none;
			}
			a {
				color: var(--accent);
			}
			:focus-visible {
				outline: 2px solid var(--accent);
				outline-offset: 1px;
			}
			.primary {
				border-color: var(--ink);
				background: var(--ink);
				color: var(--surface);
				font-weight: 600;
			}
			.quiet {
				border-color: transparent;
			}
			.quiet:where(:not(:hover, [aria-expanded='true'])) {
				background: none;
			}
			.link {
				display: inline;
				min-height: 0;
				padding: 0;
				border: 0;
				background: none;
				color: var(--accent);
				text-decoration: underline;
				text-underline-offset: 2px;
			}
			.card {
				border: 1px solid var(--line);
				border-radius: 12px;
				background: var(--surface);
			}
			.field {
				display: grid;
				grid-template-columns: minmax(0, 1fr);
				align-content: start;
				gap: 3px;
			}
			.help {
				color: var(--muted);
				font-size: var(--small);
			}
			.error {
				color: var(--danger);
				overflow-wrap: anywhere;
			}
			.row {
				display: flex;
				flex-wrap: wrap;
				align-items: center;
				gap: 8px;
			}
			.stack {
				display: grid;
				grid-template-columns: minmax(0, 1fr);
				align-content: start;
				gap: 10px;
			}
			.unseen {
				position: absolute;
				width: 1px;
				height: 1px;
				overflow: hidden;
				clip-path: inset(50%);
				white-space: nowrap;
			}
			@media (prefers-reduced-motion: reduce) {
				* {
					transition: none !important;
				}
			}
		}
	}
</style>
