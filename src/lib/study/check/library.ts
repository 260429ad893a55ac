import type { GoalName } from '../../puzzle/goals.ts';
import { InputError } from '../../puzzle/input-error.ts';
import { CHECK_SETTINGS, readBrief, type Brief } from '../../settings/check.ts';
import type { SettingProblem } from '../../settings/problems.ts';
import type { Schema } from '../../settings/schema.ts';
import type { BoardInput } from '../../settings/values.ts';
import { checkOutput, type CheckResult } from './result.ts';

export type { CheckResult };
export type { Mistake } from './mistakes.ts';

export interface CheckOptions extends Omit<Brief, 'start' | 'goal'> {
	/** All that the program printed. */
	output: string;
	start?: BoardInput;
	goal?: GoalName | BoardInput;
	/** What it printed for other starts, such as the `next` of an earlier result. */
	runs?: { output: string; start?: BoardInput }[];
}

function readOutput({ output }: { output: unknown }): string {
	if (typeof output === 'string') return output;
	throw new InputError<SettingProblem>(
		output == null
			? { code: 'missing-setting', setting: 'output' }
			: { code: 'bad-value', setting: 'output', given: typeof output, takes: { kind: 'text' } }
	);
}

/** `vet` refuses options that are misspelt or of the wrong kind. */
export function checkWith(
	options: CheckOptions,
	vet: (schema: Schema, options: object) => unknown
): CheckResult {
	const {
		output,
		runs = [],
		...settings
	} = typeof options === 'object' && options ? options : { output: null };
	vet(CHECK_SETTINGS, settings);
	if (!Array.isArray(runs))
		throw new InputError<SettingProblem>({
			code: 'not-options',
			setting: 'runs',
			given: String(runs)
		});
	const further = runs.map((run) => ({
		output: readOutput(run ?? {}),
		...readBrief({ start: run.start })
	}));
	return checkOutput(readOutput({ output }), readBrief(settings), further).result;
}
