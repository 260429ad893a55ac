/** Runs before a page's own scripts. `firstPicture` gives the time at which every panel has drawn a node. */
export function watchFirstPicture(toTheEnd) {
	const painted = new Set();
	const drawn = (panel) => {
		const { step, status, expanded } = panel.dataset;
		return painted.has(panel) && (!toTheEnd || (status !== 'searching' && step === expanded));
	};
	window.firstPicture = new Promise((resolve) => {
		const look = (root) =>
			Array.from(root.querySelectorAll('[data-panel]')).every(drawn) && resolve(performance.now());
		const { prototype } = CanvasRenderingContext2D;
		const { fill } = prototype;
		prototype.fill = function (...given) {
			const panel = this.canvas.closest('[data-panel]');
			if (panel && !painted.has(panel)) {
				const root = panel.getRootNode();
				painted.add(panel);
				queueMicrotask(() => look(root));
				new MutationObserver(() => look(root)).observe(panel, { attributes: true });
			}
			return fill.apply(this, given);
		};
	});
}
