export { wallsOfGrid, type Box, type Floor, type Point } from './geometry';
export { Navigation, type Portal } from './navigation';
export { MAX_PIECES, type Split } from './partition';
export { RoundNavigation } from './round';
export type { Route, SearchStep } from './search';
