import { createArcade, plugins } from 'facet-arcade';
import { gems } from './game';

createArcade({ root: document.body, games: { gems }, plugins });
