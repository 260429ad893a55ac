import { createContext } from 'svelte';
import type { Dictionary } from '../../text/index.ts';
import type { Lab } from './lab.svelte.ts';

export const [getLab, setLab] = createContext<Lab>();

/** The words in force, for the parts that pages use outside a lab as well. */
export const [getText, setText] = createContext<() => Dictionary>();
