import { createArcade } from './arcade';
import { games } from './games';
import { plugins } from './plugins';

createArcade({ root: document.body, games, plugins });
