const STYLES = [
	'fill',
	'fill-opacity',
	'stroke',
	'stroke-width',
	'stroke-dasharray',
	'text-anchor',
	'font-size'
];

const LINE = 16;

/** SVG does not wrap text. A letter is at most 7 px wide, and a Chinese character 12. */
function linesOf(text: string, width: number): string[] {
	const most = Math.floor((width - 12) / (/\p{sc=Han}/u.test(text) ? 12 : 7));
	return text.match(new RegExp(`\\S.{0,${most - 1}}(?=\\s|$)|\\S{${most}}`, 'g')) ?? [];
}

/** A copy of a chart with its styles written into it, in the light theme, as it is meant for a report. */
export function standalone(chart: SVGSVGElement, title: string, caveat = ''): string {
	const themed = chart.closest('[data-theme]') as HTMLElement;
	const { theme } = themed.dataset;
	themed.dataset.theme = 'light';
	const copy = chart.cloneNode(true) as SVGSVGElement;
	const copies = [copy, ...copy.querySelectorAll('*')];
	[chart, ...chart.querySelectorAll('*')].forEach((original, index) => {
		const style = getComputedStyle(original);
		for (const name of STYLES) copies[index].setAttribute(name, style.getPropertyValue(name));
		for (const name of ['class', 'style', 'tabindex', 'role', 'aria-describedby'])
			copies[index].removeAttribute(name);
	});
	const create = (name: string) => document.createElementNS(chart.namespaceURI, name);
	const background = create('rect');
	const { backgroundColor, color, fontFamily } = getComputedStyle(chart.closest('.card') ?? chart);
	themed.dataset.theme = theme;
	for (const [name, value] of Object.entries({
		width: '100%',
		height: '100%',
		fill: backgroundColor
	}))
		background.setAttribute(name, value);
	copy.prepend(Object.assign(create('title'), { textContent: title }), background);
	copy.setAttribute('font-family', fontFamily);
	const [width, height] = [chart.width.baseVal.value, chart.height.baseVal.value];
	const lines = linesOf(caveat, width);
	lines.forEach((line, index) => {
		const text = Object.assign(create('text'), { textContent: line });
		for (const [name, value] of Object.entries({
			x: 6,
			y: height + (index + 0.8) * LINE,
			fill: color
		}))
			text.setAttribute(name, String(value));
		copy.append(text);
	});
	copy.setAttribute('height', String(height + lines.length * LINE));
	copy.setAttribute('viewBox', `0 0 ${width} ${height + lines.length * LINE}`);
	return new XMLSerializer().serializeToString(copy);
}
