import type { Sound } from '../stage/sound';

export const MOVE_SOUND: Sound = [{ wave: 'sine', from: 660, seconds: 0.05, volume: 0.12 }];

export const PRESS_SOUND: Sound = [
  { wave: 'triangle', from: 520, seconds: 0.07, volume: 0.18 },
  { wave: 'triangle', from: 780, seconds: 0.1, volume: 0.14, delay: 0.04 },
];

export const FLIGHT_SOUND: Sound = [
  { wave: 'noise', from: 300, to: 2600, seconds: 0.55, volume: 0.25, attack: 0.25 },
  { wave: 'sine', from: 220, to: 660, seconds: 0.5, volume: 0.12, attack: 0.2 },
];
