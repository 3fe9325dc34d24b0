export { moveTo, wallsOfGrid, type Box, type Floor, type Point } from './geometry';
export { emptyRoute, Navigation, type Portal } from './navigation';
export { MAX_PIECES, type Split } from './partition';
export { RoundNavigation } from './round';
export type { Route, SearchStep } from './search';
