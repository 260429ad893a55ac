/** Below this width the lab is compact, and the explanations go under the trees. */
export const NARROW = 760;

/** How many columns and rows of panels fit in a lab this wide. */
export function gridFor(panels: number, labWidth: number, besideDrawer: boolean) {
	const width = (labWidth || Infinity) * (besideDrawer ? 0.62 : 1);
	const leastPanel = panels > 2 ? 300 : besideDrawer ? 0 : 280;
	const columns = width / panels >= leastPanel ? panels : width >= 560 || besideDrawer ? 2 : 1;
	return { columns, rows: Math.ceil(panels / columns) };
}
