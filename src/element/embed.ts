import { mount } from 'svelte';
import { DEFAULT_PANELS } from '../lib/settings/page.ts';
import { solver } from '../lib/worker/solver.ts';
import Embed from './Embed.svelte';
import { styles } from './styles.ts';

document.adoptedStyleSheets = [styles()];
void solver.warm(DEFAULT_PANELS.length).then(() => mount(Embed, { target: document.body }));
