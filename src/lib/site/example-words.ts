import { examples as en } from '../text/en/site/examples.ts';
import { examples as vi } from '../text/vi/site/examples.ts';
import { examples as zh } from '../text/zh/site/examples.ts';
import type { Site } from './context.ts';

export const exampleWords = ({ language }: Site) => ({ en, vi, zh })[language];
