// The first script of an iframe's page. It is small, so it arrives well before the lab.
import { getReady } from '../lib/lab/get-ready.ts';

const sight = new IntersectionObserver(([{ isIntersecting }]) => {
	if (isIntersecting) getReady();
	sight.disconnect();
});
sight.observe(document.documentElement);

void import('./embed-page.ts');
