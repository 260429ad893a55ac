import { mount } from 'svelte';
import Embed from './Embed.svelte';
import { styles } from './styles.ts';

document.adoptedStyleSheets = [styles()];
mount(Embed, { target: document.body });
