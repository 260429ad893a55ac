export interface Judge {
	/** Keeps a draft or leaves it, and says whether to go on to its next sibling. */
	consider(child: number, g: number, depth: number, hash: number): boolean;
}

/** One class for all other judges lets the compiler build A*'s own into the loop over children. */
export class JudgeBy implements Judge {
	constructor(private readonly decide: (child: number) => boolean) {}

	consider(child: number) {
		return this.decide(child);
	}
}

/** Leaves the first child as the draft. */
export const ONLY_ONE = /* @__PURE__ */ new JudgeBy(() => false);
