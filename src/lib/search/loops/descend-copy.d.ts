/** The bundler makes a copy of a module for each query that it is imported with. */
declare module '*&descend-copy' {
	export const descend: typeof import('./descend.ts').descend;
}
