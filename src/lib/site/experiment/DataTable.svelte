<!-- A table, with buttons that save it for a report. -->
<script lang="ts">
	import Download from '@lucide/svelte/icons/download';
	import type { Snippet } from 'svelte';
	import { REPORT_FORMATS } from '../../text/report-formats.ts';
	import type { Table } from '../../text/tables.ts';
	import { save } from '../save.ts';

	/** `group` rows belong together, and the first of them matters most. */
	let {
		name,
		title,
		table,
		group = 1,
		notes,
		help,
		children
	}: {
		name: string;
		title: string;
		table: Table;
		group?: number;
		/** These are saved with the table. */
		notes: string[];
		help?: string;
		children?: Snippet;
	} = $props();
	const [heading, ...rows] = $derived(table);
</script>

<section class="card padded stack" data-table={name}>
	<div class="row">
		<h2>{title}</h2>
		<button onclick={() => save(`slidestar-${name}.md`, REPORT_FORMATS.markdown(table, notes))}>
			<Download size={13} />Markdown
		</button>
		<button onclick={() => save(`slidestar-${name}.tex`, REPORT_FORMATS.latex(table, notes))}>
			<Download size={13} />LaTeX
		</button>
		{@render children?.()}
	</div>
	<!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll it) -->
	<div class="scroller" role="group" aria-label={title} tabindex="0">
		<table>
			<thead>
				<tr>
					{#each heading as cell, column (column)}<th scope="col">{cell}</th>{/each}
				</tr>
			</thead>
			<tbody>
				{#each rows as [first, ...cells], row (row)}
					<tr class={[row % group === 0 ? 'main' : 'minor', { grouped: group > 1 }]}>
						<svelte:element
							this={row % group === 0 ? 'th' : 'td'}
							scope={row % group === 0 ? 'row' : undefined}
						>
							{first}
						</svelte:element>
						{#each cells as cell, column (column)}<td>{cell}</td>{/each}
					</tr>
				{/each}
			</tbody>
		</table>
	</div>
	{#if help || notes.length > 0}<p class="help">{[...notes, help].join(' ')}</p>{/if}
</section>

<style>
	h2 {
		margin-right: auto;
	}
	.row :global(button) {
		min-height: 26px;
		padding: 0 8px;
		font-size: 12.5px;
	}
	/* A shadow says that there is more to the right. At the table's end, a cover scrolls over it. */
	.scroller {
		overflow-x: auto;
		background:
			linear-gradient(to left, var(--surface) 50%, transparent) right / 48px 100% no-repeat local,
			linear-gradient(to left, color-mix(in srgb, var(--ink) 35%, transparent), transparent) right /
				20px 100% no-repeat;
	}
	table {
		width: 100%;
		border-collapse: collapse;
	}
	tr > :global(*) {
		padding: 0 0 0 14px;
		text-align: right;
	}
	tr > :global(:first-child) {
		position: sticky;
		left: 0;
		padding: 0 6px 0 0;
		background: var(--surface);
		text-align: left;
	}
	/* A long name must leave room for the figures. */
	.grouped > :global(:first-child) {
		min-width: min(36vw, 17em);
		white-space: normal;
	}
	tbody {
		white-space: nowrap;
	}
	thead th {
		padding-bottom: 4px;
		color: var(--muted);
		font-size: 12.5px;
		font-weight: 400;
		vertical-align: bottom;
	}
	.main > :global(*) {
		padding-top: 3px;
		vertical-align: baseline;
		border-top: 1px solid var(--line);
	}
	.main.grouped {
		font-weight: 600;
	}
	.minor,
	.grouped > td:nth-child(2) {
		color: var(--muted);
		font-size: 12.5px;
		font-weight: 400;
	}
</style>
