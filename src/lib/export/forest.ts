import type { Job } from '../puzzle/job.ts';
import type { Subject } from './figure.ts';
import type { ExportStyle } from './formats.ts';
import { card, cardCommand, latexDocument } from './latex-document.ts';
import { treeSource, type Card } from './tree-source.ts';

const STYLES = String.raw`\forestset{
  expanded/.style={}, goal/.style={double}, waiting/.style={dashed}, cut/.style={dotted},
  replaced/.style={dotted, text=gray}, dropped/.style={replaced}, skipped/.style={replaced},
  discarded/.style={replaced, edge={dotted, gray}},
  solution/.style={very thick, edge={very thick}},
  move/.style={edge label={node[midway, fill=white, inner sep=1pt, font=\tiny]{#1}}}
}`;

export function* toForest(subject: Subject, style: ExportStyle): Job<string> {
	const { heading, roots, meeting } = yield* treeSource(subject, style);
	function branch(node: Card, indent: string): string {
		const { id, label, rows, sum, kind, edge, onSolution, children } = node;
		const options = [
			kind,
			onSolution && 'solution',
			edge && `move=${edge}`,
			meeting?.includes(node) && `name=${id}`
		];
		const below = children.map((child) => `\n${branch(child, `${indent}  `)}`);
		return `${indent}[{${card(label, rows, sum)}}, ${options.filter(Boolean).join(', ')}${below.join('')}]`;
	}
	const trees = roots.map((root) => branch(root, '  ')).join('\n');
	const lines = [
		'  for tree={draw, rounded corners=2pt, font=\\small, l sep=18pt, s sep=5pt, parent anchor=south, child anchor=north}',
		roots.length === 1 ? trees : `  [, phantom, s sep=30pt\n${trees}]`,
		...(meeting
			? [
					`  \\draw[very thick, dashed] (${meeting[0].id}.south) to[out=-90, in=-90, looseness=0.5] (${meeting[1].id}.south);`
				]
			: [])
	];
	return latexDocument(
		heading,
		['\\usepackage{forest}', cardCommand(subject.trace.task.start.cols), STYLES].join('\n'),
		`{\\begin{forest}\n${lines.join('\n')}\n\\end{forest}}`
	);
}
