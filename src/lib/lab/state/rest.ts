/** Holds up a lab's searches while it is out of sight. */
export class Rest {
	/** Null while the lab is awake. */
	over: Promise<void> | null = null;
	private wake = () => {};

	set(resting: boolean) {
		if (resting) this.over ??= new Promise((resolve) => (this.wake = resolve));
		else {
			this.over = null;
			this.wake();
		}
	}
}
