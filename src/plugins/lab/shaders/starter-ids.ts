export const STARTER_IDS = [
  'lambert',
  'blinn-phong',
  'toon',
  'fresnel',
  'noise',
  'normal-map',
  'wave',
  'filter',
] as const;
export type StarterId = (typeof STARTER_IDS)[number];
