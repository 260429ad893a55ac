/** Below this width the lab is compact, and the explanations go under the trees. */
export const NARROW = 760;

export const drawerWidth = (labWidth: number) => Math.min(Math.max(labWidth * 0.32, 390), 520);

/** How many columns and rows of panels fit in a lab this wide. */
export function gridFor(panels: number, labWidth: number, besideDrawer: boolean) {
	const width = (labWidth || Infinity) - (besideDrawer ? drawerWidth(labWidth) : 0);
	const columns = width / panels >= 300 ? panels : Math.min(width >= 560 ? 2 : 1, panels);
	return { columns, rows: Math.ceil(panels / columns) };
}
