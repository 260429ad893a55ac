// How often the checks blame a correct program, and name a planted mistake within three runs:
// node tests/bench/check.js [FIRST_SEED] [COUNT]
import { buildSync } from 'esbuild';

const [bundle] = buildSync({
	entryPoints: [new URL('../unit/check-dialogue.js', import.meta.url).pathname],
	bundle: true,
	format: 'esm',
	write: false
}).outputFiles;
const { dialogueWith, falseCharges, showsItsSearch } = await import(
	`data:text/javascript;base64,${Buffer.from(bundle.contents).toString('base64')}`
);

const KINDS = ['faulty', 'correct', 'faulty', 'odd', 'faulty'];
const [first = 1000, count = 500] = process.argv.slice(2).map(Number);
const rows = {};

for (let seed = first; seed < first + count; seed++) {
	const dialogue = dialogueWith(KINDS[seed % KINDS.length], seed);
	const { program, mistakes, tracing } = dialogue;
	const kind = !program.mistake
		? program.kind
		: showsItsSearch(program)
			? program.mistake
			: 'faulty, prints only a solution';
	const row = (rows[kind] ??= { programs: 0, named: 0, 'falsely blamed': 0, 'cannot tell': 0 });
	const [isNamed, charges] = [mistakes.includes(program.mistake), falseCharges(dialogue)];
	row.programs++;
	row.named += Number(isNamed);
	row['falsely blamed'] += Number(charges.length > 0);
	row['cannot tell'] += Number(
		mistakes.length === 0 && ['unknown', 'suspect', 'too-large'].includes(tracing)
	);
	if (charges.length > 0) process.exitCode = 1;
	if (charges.length > 0 || (program.mistake && !isNamed && showsItsSearch(program)))
		console.error(`seed ${seed}, ${kind}: found ${mistakes.join(', ') || 'nothing'}`);
}
console.table(rows);
