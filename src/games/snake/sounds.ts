import { melody, type Sound, type Tune } from '../../sdk';

function phrase(notes: string, gap: number, seconds: number, delay = 0): Sound {
  return melody(notes, gap, { wave: 'triangle', seconds, volume: 0.24, delay });
}

export const SLITHER: Sound = [{ wave: 'noise', from: 3200, to: 2400, seconds: 0.1, volume: 0.025, attack: 0.03 }];

export const TURN: Sound = [
  { wave: 'noise', from: 1800, to: 4200, seconds: 0.09, volume: 0.1, attack: 0.015 },
  { wave: 'sine', from: 294, to: 392, seconds: 0.07, volume: 0.12 },
];

export const GULP: Sound = [
  { wave: 'noise', from: 1400, seconds: 0.04, volume: 0.25 },
  { wave: 'sine', from: 420, to: 130, seconds: 0.16, volume: 0.45, delay: 0.03 },
  ...phrase('G5 D6', 0.07, 0.25, 0.08),
];

export const CROAK: Sound = [0, 0.03, 0.06, 0.15, 0.18, 0.21, 0.24].map((delay) => ({
  wave: 'sawtooth',
  from: 170 + delay * 420,
  seconds: 0.045,
  volume: 0.12,
  cutoff: 1300,
  delay,
}));

const DIZZY: Sound = [0.3, 0.45, 0.6, 0.75].map((delay) => ({
  wave: 'sine',
  from: 2300 - delay * 700,
  to: 2900 - delay * 700,
  seconds: 0.1,
  volume: 0.06,
  delay,
}));

export const BONK: Sound = [
  { wave: 'sine', from: 190, to: 45, seconds: 0.35, volume: 0.6 },
  { wave: 'square', from: 520, to: 180, seconds: 0.12, volume: 0.2, cutoff: 1500 },
  { wave: 'noise', from: 900, to: 250, seconds: 0.3, volume: 0.4 },
  ...DIZZY,
];

export const SPLASH: Sound = [
  { wave: 'sine', from: 140, to: 520, seconds: 0.16, volume: 0.45 },
  { wave: 'noise', from: 2800, to: 700, seconds: 0.7, volume: 0.5, attack: 0.03 },
  ...DIZZY,
];

export const DIVE: Sound = [
  { wave: 'sine', from: 260, to: 720, seconds: 0.11, volume: 0.22 },
  { wave: 'noise', from: 2600, to: 1100, seconds: 0.25, volume: 0.14, attack: 0.02 },
];

export const CLANG: Sound = [
  { wave: 'noise', from: 2500, seconds: 0.05, volume: 0.35 },
  ...[620, 1010, 1690].map((from) => ({ wave: 'sine' as const, from, seconds: 0.6, volume: 0.2 })),
];

export const FEAST: Sound = [...GULP, ...phrase('B5 D6 G6 B6', 0.06, 0.3, 0.18)];
export const POWER_UP: Sound = [
  { wave: 'sine', from: 300, to: 1200, seconds: 0.22, volume: 0.2 },
  ...phrase('D5 A5 D6', 0.06, 0.3),
];
export const CHIME = phrase('E6 B5 E6', 0.08, 0.25, 0.25);
export const TICK: Sound = [{ wave: 'square', from: 880, seconds: 0.04, volume: 0.14, cutoff: 2400 }];
export const FLEE: Sound = [{ wave: 'triangle', from: 700, to: 180, seconds: 0.3, volume: 0.2 }];
export const POP: Sound = [{ wave: 'sine', from: 380, to: 760, seconds: 0.05, volume: 0.14 }];
export const READY = phrase('D4 D4', 0.6, 0.2, 0.5);
export const GO = phrase('G4 D5', 0.05, 0.3);
export const CLEARED = phrase('G4 B4 D5 G5 B5', 0.09, 0.4, 0.2);
export const VICTORY = phrase('G4 B4 D5 G5 D5 G5 B5 D6 G6', 0.13, 0.7, 0.2);
export const GAME_OVER = phrase('D4 C4 Bb3 G3', 0.22, 0.6, 0.9);

/** A stroll in G for marimba and plucked bass, with a bird that comes round on a loop of its own. */
export const TUNE: Tune = {
  stepsPerMinute: 216,
  tracks: [
    {
      wave: 'sine',
      seconds: 0.45,
      volume: 0.11,
      notes: `B4 . D5 . G5 . D5 B4   E5 . . B4 G4 . . .   C5 . E5 . G5 . E5 C5   D5 . . A4 F#4 . . .
              B4 . D5 . G5 . A5 B5   G5 . . E5 B4 . . .   C5 . E5 . D5 . A4 .    G4 . . . . . . .`,
    },
    {
      wave: 'triangle',
      seconds: 0.5,
      volume: 0.15,
      notes: `G2 . . . D3 . . .   E2 . . . B2 . . .   C3 . . . G2 . . .   D3 . . . A2 . . .
              G2 . . . D3 . . .   E2 . . . B2 . . .   C3 . . . D3 . . .   G2 . . . G2 . A2 .`,
    },
    { wave: 'triangle', seconds: 0.12, volume: 0.035, notes: '. . G3+D4 .' },
    { wave: 'sine', seconds: 0.08, volume: 0.025, notes: `${'. '.repeat(37)} D7 B6 . D7` },
  ],
};
