// The classic script. The order matters: in a worker, it ends with the first of these.
import './worker-part.ts';
import './index.ts';
import { addStyles } from './styles.ts';

// The build fills this in.
addStyles('__ALL_CSS__');
