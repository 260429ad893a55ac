import type { Job } from '../puzzle/job.ts';
import { escapeMarkup } from '../text/markup.ts';
import { inkOn } from '../tree/colour.ts';
import { FScale } from '../tree/f-scale.ts';
import type { Subject } from './figure.ts';
import type { ExportStyle } from './formats.ts';
import { BORDERS, cardsUnder, treeSource, type Card } from './tree-source.ts';

const STRESS = ', color="#007a56", penwidth=3';
const GREYED = ', color=gray50, fontcolor=gray40';

const lookOf = ({ onSolution, kind }: Card) =>
	onSolution ? STRESS : kind === 'discarded' ? GREYED : '';

const small = (text: string) => `<font point-size="9">${escapeMarkup(text)}</font>`;

function nodeLine(card: Card, colourOf: (f: number) => string) {
	const { id, label, rows, sum, f, kind } = card;
	const across = (cell: string, attributes = '') =>
		`<tr><td colspan="${rows[0].length}"${attributes}>${cell}</td></tr>`;
	const band = (colour: string) =>
		across(
			`<font color="${inkOn(colour) === '#000' ? 'black' : 'white'}">${escapeMarkup(sum)}</font>`,
			` bgcolor="${colour}"`
		);
	const table = [
		across(small(label)),
		...rows.map((row) => `<tr>${row.map((tile) => `<td>${tile || ' '}</td>`).join('')}</tr>`),
		f === null ? '' : band(colourOf(f))
	];
	return `${id} [style=${BORDERS[kind]}${lookOf(card)}, label=<<table border="0" cellspacing="0">${table.join('')}</table>>];`;
}

/** Graphviz puts an edge's head below its tail, so the tree from the goal has its edges reversed. */
const edgeLine = (parent: Card, child: Card) =>
	child.backward
		? `${child.id} -> ${parent.id} [label=" ${child.edge}", dir=back${lookOf(child)}];`
		: `${parent.id} -> ${child.id} [label=" ${child.edge}"${lookOf(child)}];`;

export function* toDot(subject: Subject, style: ExportStyle): Job<string> {
	const { heading, roots, meeting } = yield* treeSource(subject, style);
	const scale = new FScale([subject.trace], [subject.step]);
	const colours = scale.colours(false);
	const colourOf = (f: number) => colours[scale.bandOf(f)];
	const [title, ...notes] = heading;
	const [above, below] = meeting?.toSorted((a, b) => +a.backward - +b.backward) ?? [];
	const lines = [
		`graph [label=<${[escapeMarkup(title), ...notes.map(small)].join('<br/>')}>, labelloc=t, ordering=out, fontname=Helvetica];`,
		'node [shape=box, margin=0.03, fontname=Helvetica, fontsize=12];',
		'edge [fontname=Helvetica, fontsize=10, arrowsize=0.6];',
		...roots
			.flatMap(cardsUnder)
			.flatMap((card) => [
				nodeLine(card, colourOf),
				...card.children.map((child) => edgeLine(card, child))
			]),
		...(meeting ? [`${above.id} -> ${below.id} [label=" =", dir=none${STRESS}];`] : [])
	];
	return `digraph search {\n${lines.map((line) => `  ${line}\n`).join('')}}\n`;
}
