/** The share of the window that the stages cover. */
export const stageShare = (page) =>
	page.locator('[data-stage]').evaluateAll((stages) => {
		const areas = stages.map((stage) => stage.getBoundingClientRect());
		return (
			areas.reduce((sum, { width, height }) => sum + width * height, 0) / innerWidth / innerHeight
		);
	});

/** Every text, control, card and tree that is cut off, out of the window, on another, or under `leastText` pixels. */
export const layoutFaults = (page, leastText = 0) =>
	page.evaluate((leastText) => {
		const WHOLES = 'button, a, select, input, [role=application], [role=img]';
		// A font's box is taller than its letters, and edges fall on fractions of a pixel.
		const [LEADING, SLACK] = [0.2, 1];
		const shown = (element) =>
			!element.closest(
				'.unseen, #svelte-announcer, [role=application] *, select *, [role=listbox], .drawer'
			) && element.checkVisibility({ visibilityProperty: true });
		const parts = [...document.querySelectorAll(WHOLES)].filter(shown).map((element) => ({
			element,
			name: element.ariaLabel ?? (element.title || element.textContent.trim()),
			box: element.getBoundingClientRect()
		}));
		const faults = [];
		const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
		while (texts.nextNode()) {
			const { parentElement: element, data } = texts.currentNode;
			const name = data.trim();
			if (!name || !shown(element)) continue;
			const size = parseFloat(getComputedStyle(element).fontSize);
			if (size < leastText - 0.01) faults.push(`${name} is ${size} px`);
			const range = new Range();
			range.selectNode(texts.currentNode);
			for (const { x, y, width, height } of range.getClientRects()) {
				const box = new DOMRect(x, y + height * LEADING, width, height * (1 - 2 * LEADING));
				parts.push({ element, name, box });
			}
		}
		const within = (a, b) =>
			a.left > b.left - SLACK &&
			a.right < b.right + SLACK &&
			a.top > b.top - SLACK &&
			a.bottom < b.bottom + SLACK;
		const overlap = (a, b) =>
			Math.min(a.right, b.right) - Math.max(a.left, b.left) > SLACK &&
			Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > SLACK;
		const belongs = (a, b) =>
			a.matches(WHOLES) && (a.matches('select') ? a.parentNode : a).contains(b);
		for (const [index, { element, name, box }] of parts.entries()) {
			if (!within(box, new DOMRect(0, 0, innerWidth, innerHeight)))
				faults.push(`${name} is out of the window`);
			for (let around = element; around; around = around.parentElement) {
				const bounds =
					around.matches('[data-panel]') || getComputedStyle(around).overflowX !== 'visible';
				if (bounds && !within(box, around.getBoundingClientRect()))
					faults.push(`${name} is cut off`);
			}
			for (const other of parts.slice(0, index))
				if (overlap(box, other.box) && !belongs(other.element, element))
					faults.push(`${name} lies on ${other.name}`);
		}
		const { scrollWidth, scrollHeight } = document.documentElement;
		if (scrollWidth > innerWidth || scrollHeight > innerHeight) faults.push('the page scrolls');
		return faults;
	}, leastText);
