// The build has each component hand in its CSS here. A strict CSP allows an adopted sheet, but no style tag.
const waiting: string[] = [];
let sheet: CSSStyleSheet | undefined;

export function addStyles(css: string) {
	// A sheet takes one rule at a time, and this makes many into one.
	if (sheet) sheet.insertRule(`@media all{${css}}`, sheet.cssRules.length);
	else waiting.push(css);
}

/** The CSS of every component, which grows as lazy parts arrive. */
export function styles(): CSSStyleSheet {
	if (!sheet) {
		sheet = new CSSStyleSheet();
		sheet.replaceSync(waiting.join(''));
	}
	return sheet;
}
