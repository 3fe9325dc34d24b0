import { melody, type Sound, type Tune, type Voice } from '../../sdk';

/** Notes one after another, the last one held. */
function jingle(notes: string, gap: number, wave: Voice['wave'], volume: number, delay = 0): Voice[] {
  return melody(notes, gap, { wave, seconds: 2 * gap, volume, delay, cutoff: 2800 }, 7 * gap);
}

const THUMP: Voice = { wave: 'noise', from: 900, to: 200, seconds: 0.15, volume: 0.4 };

export const SOUNDS = {
  step: [{ wave: 'triangle', from: 260, to: 150, seconds: 0.06, volume: 0.14 }],
  bump: [{ wave: 'sine', from: 150, to: 80, seconds: 0.11, volume: 0.25 }],
  hop: [{ wave: 'sine', from: 190, to: 330, seconds: 0.09, volume: 0.08 }],
  lay: [
    { wave: 'sine', from: 420, to: 110, seconds: 0.16, volume: 0.25 },
    { wave: 'noise', from: 5200, to: 7000, seconds: 0.9, volume: 0.05, delay: 0.05, attack: 0.05 },
  ],
  refuse: [
    { wave: 'square', from: 170, seconds: 0.05, volume: 0.1, cutoff: 800 },
    { wave: 'square', from: 140, seconds: 0.07, volume: 0.1, cutoff: 800, delay: 0.07 },
  ],
  fuse: [
    { wave: 'triangle', from: 700, seconds: 0.05, volume: 0.13 },
    { wave: 'noise', from: 6500, seconds: 0.25, volume: 0.057 },
  ],
  blast: [
    { wave: 'sine', from: 130, to: 32, seconds: 0.6, volume: 0.24 },
    { wave: 'noise', from: 1400, to: 90, seconds: 0.8, volume: 0.32 },
    { wave: 'noise', from: 3500, to: 900, seconds: 0.12, volume: 0.15 },
  ],
  splinter: [0.02, 0.09, 0.42, 0.52, 0.6].map((delay, index) => ({
    wave: 'triangle',
    from: 900 - index * 110,
    to: 320,
    seconds: 0.05,
    volume: 0.17 - index * 0.02,
    delay,
  })),
  points: jingle('G5 D6', 0.06, 'triangle', 0.14, 0.12),
  comboLost: [{ wave: 'triangle', from: 440, to: 260, seconds: 0.22, volume: 0.1 }],
  caught: [THUMP, { wave: 'square', from: 760, to: 130, seconds: 0.7, volume: 0.16, cutoff: 1800 }],
  lost: [THUMP, ...jingle('G4 F#4 F4 E4 C4', 0.2, 'sawtooth', 0.13, 0.15)],
  cleared: jingle('G4 B4 D5 G5 D5 G5', 0.1, 'square', 0.12, 0.3),
  won: [
    ...jingle('G4 B4 D5 G5 E5 G5 A5 B5', 0.13, 'square', 0.12, 0.3),
    ...jingle('G3 D4 C4 G4', 0.3, 'triangle', 0.2, 0.3),
  ],
  kick: [{ wave: 'square', from: 220, to: 520, seconds: 0.08, volume: 0.14, cutoff: 1500 }, THUMP],
  throw: [{ wave: 'sine', from: 280, to: 900, seconds: 0.3, volume: 0.2 }],
  powerUp: jingle('D5 G5 B5 D6', 0.05, 'square', 0.1),
  alarm: jingle('A5 D6', 0.06, 'square', 0.07),
  pant: [0, 0.22, 0.44].map((delay) => ({ wave: 'noise', from: 1800, to: 900, seconds: 0.16, volume: 0.18, delay })),
  pop: [{ wave: 'sine', from: 300, to: 1300, seconds: 0.22, volume: 0.25, delay: 0.1 }],
  exit: jingle('G4 D5 G5 A5 D6', 0.08, 'triangle', 0.2, 0.35),
  siren: jingle('A5 E5 A5 E5 A5 E5', 0.16, 'sawtooth', 0.12),
  thud: [{ wave: 'sine', from: 110, to: 45, seconds: 0.18, volume: 0.25 }],
  build: jingle('G3 B3 D4 G4 B4 D5', 0.07, 'triangle', 0.14),
} satisfies Record<string, Sound>;

/** A toy march at the enemies' own tempo, two beats a second. */
export const TUNE: Tune = {
  stepsPerMinute: 240,
  tracks: [
    {
      wave: 'triangle',
      seconds: 0.24,
      volume: 0.17,
      notes: `G2 . D3 . G2 . D3 F#2  E2 . B2 . E2 . B2 D3  C3 . G2 . C3 . G2 C#3  D3 . A2 . D3 C3 B2 A2`,
    },
    {
      wave: 'square',
      seconds: 0.1,
      volume: 0.022,
      cutoff: 1400,
      notes: `. B3+D4 . B3+D4 . B3+D4 . .  . B3+E4 . B3+E4 . B3+E4 . .
              . C4+E4 . C4+E4 . C4+E4 . .  . A3+D4 . A3+D4 . A3+F#4 . .`,
    },
    {
      wave: 'sine',
      seconds: 0.35,
      volume: 0.08,
      notes: `D5 . B4 D5 G5 . . .  E5 . B4 E5 G5 F#5 E5 .  C5 . E5 . G5 . E5 C5  D5 . . A4 D5 . . .
              B4 C5 D5 . B4 . G4 .  G4 A4 B4 . G4 . E4 .  E5 . D5 C5 . G4 . E5  D5 . F#5 . A5 . . .
              . . . . . . . .  . . . . B4 . G4 .  . . . . . . . .  . . . . A4 B4 C5 C#5`,
    },
    { wave: 'noise', seconds: 0.04, volume: 0.03, notes: '. C8 . C8 . C8 C8 C8' },
  ],
};
