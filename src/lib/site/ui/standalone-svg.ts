const STYLES = [
	'fill',
	'fill-opacity',
	'stroke',
	'stroke-width',
	'stroke-dasharray',
	'text-anchor',
	'font-size'
];

/** A copy of a chart with its styles written into it, in the light theme, as it is meant for a report. */
export function standalone(chart: SVGSVGElement, title: string): string {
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
	const { backgroundColor, fontFamily } = getComputedStyle(chart.closest('.card') ?? chart);
	themed.dataset.theme = theme;
	for (const [name, value] of Object.entries({
		width: '100%',
		height: '100%',
		fill: backgroundColor
	}))
		background.setAttribute(name, value);
	copy.prepend(Object.assign(create('title'), { textContent: title }), background);
	copy.setAttribute('font-family', fontFamily);
	copy.setAttribute('viewBox', `0 0 ${chart.width.baseVal.value} ${chart.height.baseVal.value}`);
	return new XMLSerializer().serializeToString(copy);
}
