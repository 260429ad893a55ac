export { Arena } from './structures/arena.ts';
