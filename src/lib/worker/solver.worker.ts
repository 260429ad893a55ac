import { serveSolver } from './solver-api.ts';

serveSolver();
