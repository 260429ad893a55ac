/** Makes text safe inside an element or a quoted attribute, in HTML or XML. */
export const escapeMarkup = (text: string) =>
	text.replace(/[&<>"]/g, (sign) => ({ '&': '&amp;', '<': '&lt;', '>': '&gt;' })[sign] ?? '&quot;');

const LATEX_SIGNS: Record<string, string> = {
	'\\': '\\textbackslash{}',
	'~': '\\textasciitilde{}',
	'^': '\\textasciicircum{}',
	'×': '$\\times$',
	'·': '$\\cdot$',
	'±': '$\\pm$',
	'≥': '$\\geq$',
	'–': '--'
};

export const escapeLatex = (text: string) =>
	text.replace(/[\\~^×·±≥–&%$#_{}]/g, (sign) => LATEX_SIGNS[sign] ?? `\\${sign}`);
