/** The widths of a lab, in pixels, below which it shows less. */
export const PHONE = 520;
export const NARROW = 760;
export const SMALL = 900;

const LEAST_PANEL = 300;
/** Two trees side by side compare better than two low ones, even when they are this narrow. */
const LEAST_OF_TWO = 255;

export const drawerWidth = (labWidth: number) => Math.min(Math.max(labWidth * 0.3, 320), 420);

/** How many columns and rows of panels fit in this width. */
export function gridFor(panels: number, labWidth: number, besideDrawer: boolean) {
	const width = (labWidth || Infinity) - (besideDrawer ? drawerWidth(labWidth) : 0);
	const columns =
		width / panels >= LEAST_PANEL ? panels : Math.min(width / 2 >= LEAST_OF_TWO ? 2 : 1, panels);
	return { columns, rows: Math.ceil(panels / columns), panelWidth: width / columns };
}
