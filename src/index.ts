// `facet-arcade`: all that a page needs to put an arcade together.
export { createArcade, type ArcadeOptions } from './arcade';
export * from './games';
export type { HubApi } from './hub/api';
export type { GameSource } from './hub/games';
export * from './plugins';
