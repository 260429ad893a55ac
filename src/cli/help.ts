import { EXPERIMENT_SETTINGS } from '../lib/settings/experiment.ts';
import { kebabCase, SEARCH_SETTINGS, type Schema } from '../lib/settings/schema.ts';
import { problems } from '../lib/text/en/problems.ts';
import { describeTakes } from '../lib/text/problem.ts';
import { CHECK_HELP, CHECK_USAGE } from './check-help.ts';

const flags = (schema: Schema) =>
	Object.entries(schema)
		.filter(([name]) => name !== 'pairs')
		.map(([name, { takes, byDefault }]) => {
			const usual =
				byDefault === null ? '' : ` (default ${byDefault === Infinity ? 'none' : byDefault})`;
			const values = `${describeTakes(takes, problems)}${usual}`.replace(
				/(.{1,62})(?: |$)/g,
				`$1\n${' '.repeat(18)}`
			);
			return `  --${kebabCase(name).padEnd(14)}${values.trimEnd()}`;
		})
		.join('\n');

export const help = () => `Usage:
  slidestar solve [FILE|-] [--start BOARD] [settings] [--pairs] [--json]
  slidestar compare [FILE|-] [--panels SOLVERS] [settings] [--pairs] [--format FORMAT]
${CHECK_USAGE}
  slidestar site FOLDER

solve    Solves a board from --start, a file or standard input, or each board of
         a list. --json prints one object per line. Moves are the blank's.
         Exit 0: solved. 1: unsolvable, stuck or at a limit. 2: bad input.
compare  Runs solvers on many starts, random or listed in FILE, and prints a summary.
${CHECK_HELP}
site     Copies the built site into FOLDER, for any static host.

A board that a file labels as the goal is the goal. With --pairs, a file's boards
are start, goal, start, goal, …

Search settings:
${flags(SEARCH_SETTINGS)}

compare takes those but --start and --algorithm, and:
  --panels        up to 10 of algorithm[:heuristic][:setting=value…], joined by ;
${flags(EXPERIMENT_SETTINGS)}
  --format        table, markdown, latex, or csv for every run (also --csv)
  --workers       threads (default and most: one per core, up to 16)

Examples:
  slidestar solve --start 724/506/831 --goal blank-first
  slidestar compare --panels "astar:misplaced;astar:manhattan" --starts uniform`;
