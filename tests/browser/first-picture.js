/** Runs before a page's own scripts. `firstPicture` gives the time at which every panel has drawn. */
export function watchFirstPicture(toTheEnd) {
	const drawn = ({ dataset: { step, status, expanded } }) =>
		toTheEnd ? status !== 'searching' && step === expanded : Number(step) >= 0;
	window.firstPicture = new Promise((resolve) => {
		const look = () => {
			const root = document.querySelector('slide-star')?.shadowRoot ?? document;
			const panels = Array.from(root.querySelectorAll('[data-panel]'));
			if (panels.length > 0 && panels.every(drawn)) resolve(performance.now());
			else observer.observe(root, { subtree: true, childList: true, attributes: true });
		};
		const observer = new MutationObserver(look);
		look();
		customElements.whenDefined('slide-star').then(look);
	});
}

/** The addresses that the page had asked for by its first picture, and the time of that. */
export const loadedBeforePicture = (page) =>
	page.evaluate(async () => {
		const time = await window.firstPicture;
		const before = performance.getEntries().filter(({ startTime }) => startTime < time);
		return { time, addresses: before.map(({ name }) => name).filter((name) => /^http/.test(name)) };
	});
