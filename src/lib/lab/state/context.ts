import { createContext } from 'svelte';
import type { Lab } from './lab.svelte.ts';

export const [getLab, setLab] = createContext<Lab>();
