import { melody, type Sound, type Tune, type Voice } from '../../sdk';

/** Bell-like notes one after another. */
function chime(notes: string, gap: number, volume: number, delay = 0): Voice[] {
  return melody(notes, gap, { wave: 'triangle', seconds: 5 * gap, volume, delay });
}

const PENTATONIC = [0, 3, 5, 7, 10, 12, 15, 17, 19];

/** A streak climbs the tune's scale. */
export function streakPitch(streak: number): number {
  return 2 ** (PENTATONIC[Math.min(Math.max(streak - 1, 0), PENTATONIC.length - 1)]! / 12);
}

export const SOUNDS = {
  start: chime('A4 E5', 0.07, 0.16),
  rise: [
    { wave: 'noise', from: 200, to: 1800, seconds: 0.8, volume: 0.1, attack: 0.4 },
    ...chime('A3 E4 A4', 0.16, 0.14),
  ],
  collect: [
    { wave: 'sine', from: 440, seconds: 0.2, volume: 0.35 },
    { wave: 'sine', from: 1320, seconds: 0.3, volume: 0.13, delay: 0.04 },
  ],
  route: [{ wave: 'sine', from: 900, to: 1300, seconds: 0.05, volume: 0.16 }],
  refuse: [{ wave: 'square', from: 160, to: 120, seconds: 0.12, volume: 0.13, cutoff: 700 }],
  teleport: [
    { wave: 'sine', from: 200, to: 1800, seconds: 0.22, volume: 0.22 },
    { wave: 'triangle', from: 1800, to: 440, seconds: 0.3, volume: 0.13, delay: 0.12 },
  ],
  lay: [
    { wave: 'sine', from: 330, to: 90, seconds: 0.15, volume: 0.35 },
    { wave: 'square', from: 1760, seconds: 0.04, volume: 0.04, delay: 0.14 },
  ],
  blast: [
    { wave: 'sine', from: 140, to: 34, seconds: 0.55, volume: 0.42 },
    { wave: 'noise', from: 2200, to: 110, seconds: 0.7, volume: 0.35 },
  ],
  alert: [{ wave: 'square', from: 440, to: 880, seconds: 0.14, volume: 0.14, cutoff: 1800 }],
  // A rush of air, then a heartbeat.
  nearMiss: [
    { wave: 'noise', from: 3600, to: 500, seconds: 0.35, volume: 0.35, attack: 0.05 },
    { wave: 'sine', from: 85, to: 45, seconds: 0.16, volume: 0.5, delay: 0.12 },
    { wave: 'sine', from: 75, to: 40, seconds: 0.2, volume: 0.4, delay: 0.32 },
  ],
  caught: [
    { wave: 'noise', from: 1200, to: 150, seconds: 0.3, volume: 0.45 },
    { wave: 'sawtooth', from: 520, to: 70, seconds: 0.7, volume: 0.2, cutoff: 1500 },
  ],
  finished: chime('A4 C5 E5 A5 C6 E6', 0.08, 0.16, 0.15),
  victory: [...chime('C5 E5 G5 C6 G5 C6 E6 G6', 0.12, 0.16), ...chime('C3 G3 C4', 0.32, 0.2)],
  over: chime('E4 C4 B3 A3 A2', 0.22, 0.2, 0.4),
} satisfies Record<string, Sound>;

/** A night shift: a soft pulse under slow chords. */
export const TUNE: Tune = {
  stepsPerMinute: 224,
  tracks: [
    {
      wave: 'sawtooth',
      seconds: 0.22,
      volume: 0.14,
      cutoff: 320,
      notes: 'A1 . A2 A1 . A1 A2 .  F1 . F2 F1 . F1 F2 .  D2 . D3 D2 . D2 D3 .  E2 . E3 E2 . E2 G2 .',
    },
    {
      wave: 'triangle',
      seconds: 2.2,
      volume: 0.049,
      attack: 0.5,
      notes: 'C4+E4+G4 . . . . . . .  A3+C4+E4 . . . . . . .  A3+C4+F4 . . . . . . .  B3+D4+G4 . . . . . . .',
    },
    { wave: 'sine', seconds: 0.5, volume: 0.07, notes: 'A5 . . E5 . . C5 . . . D5 . E5 . . . . . G5 . . E5 . .' },
    { wave: 'noise', seconds: 0.03, volume: 0.035, notes: '. . C8 . . . C8 C8' },
  ],
};
