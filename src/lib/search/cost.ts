export { Evaluation as Cost, ROUNDING, roundOff } from './evaluation.ts';
