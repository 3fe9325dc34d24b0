export { wallsOfGrid, type Box, type Floor, type Point } from './geometry';
export { Navigation } from './navigation';
export { MAX_PIECES } from './partition';
export { RoundNavigation } from './round';
export type { Route, SearchStep } from './search';
