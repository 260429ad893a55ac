/** Resolves once the text is written, so that no work is done for a reader that has gone. */
export const print = (text: string) =>
	new Promise<void>((resolve) => process.stdout.write(text, (error) => error || resolve()));

export const note = (text: string) => console.error(`note: ${text}`);

/** Ends the command when its output cannot be written. */
export function stopWhenOutputFails(code: number) {
	process.stdout.on('error', (error: NodeJS.ErrnoException) => {
		// A reader such as `head` may close the pipe early. That is no fault, and shells know it as 141.
		if (error.code === 'EPIPE') process.exit(141);
		console.error(`slidestar: Cannot write the output: ${error.message}.`);
		process.exit(code);
	});
}
