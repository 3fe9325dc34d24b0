import type { Sound, Tune, Voice } from '../../sdk';

/** Glass on brass. */
function tap(delay: number, volume: number): Voice[] {
  return [
    { wave: 'noise', from: 4200, seconds: 0.025, volume, delay, attack: 0.001 },
    { wave: 'sine', from: 2650, to: 2400, seconds: 0.05, volume: volume * 0.6, delay, attack: 0.001 },
  ];
}

/** Small bells, struck in time with the marbles of a line as they light. */
function peal(notes: readonly number[], gap: number): Sound {
  return notes.flatMap((from, order): Voice[] => [
    { wave: 'sine', from, seconds: 1.5, volume: 0.22, delay: order * gap },
    { wave: 'sine', from: from * 3, seconds: 0.45, volume: 0.04, delay: order * gap },
  ]);
}

export const SOUNDS = {
  steer: [{ wave: 'triangle', from: 880, to: 760, seconds: 0.04, volume: 0.16 }],
  queue: [{ wave: 'sine', from: 587, to: 784, seconds: 0.1, volume: 0.2 }],
  release: [{ wave: 'noise', from: 1800, to: 600, seconds: 0.3, volume: 0.13, attack: 0.08 }],
  // The later taps fall on the marble's bounces.
  click: [
    { wave: 'sine', from: 190, to: 110, seconds: 0.1, volume: 0.3 },
    ...tap(0, 0.45),
    ...tap(0.2, 0.18),
    ...tap(0.32, 0.07),
  ],
  chime: peal([392], 0).map((voice) => ({ ...voice, seconds: voice.seconds * 0.6 })),
  refuse: [
    { wave: 'square', from: 140, to: 110, seconds: 0.11, volume: 0.24, cutoff: 600 },
    { wave: 'square', from: 120, to: 90, seconds: 0.16, volume: 0.24, cutoff: 500, delay: 0.12 },
  ],
  lift: [{ wave: 'sine', from: 330, to: 880, seconds: 0.26, volume: 0.16, attack: 0.06 }],
  win: [...peal([392, 494, 587, 784, 988], 0.14), { wave: 'triangle', from: 98, seconds: 2, volume: 0.25 }],
  lose: [...peal([494, 440, 392, 330], 0.14), { wave: 'triangle', from: 82.4, seconds: 2, volume: 0.25 }],
  draw: peal([392, 440, 392], 0.25),
} satisfies Record<string, Sound>;

/** A slow music box over soft chords, to think by. */
export const TUNE: Tune = {
  stepsPerMinute: 112,
  tracks: [
    {
      wave: 'triangle',
      seconds: 5,
      attack: 1.2,
      volume: 0.035,
      cutoff: 900,
      notes: `G3+B3+F#4 . . . . . . .  E3+B3+G4 . . . . . . .  C3+G3+E4 . . . . . . .  D3+A3+E4 . . . . . . .`,
    },
    {
      wave: 'sine',
      seconds: 2.4,
      attack: 0.03,
      volume: 0.09,
      notes: `G2 . . . . . D2 .  E2 . . . . . B2 .  C2 . . . . . G2 .  D2 . . . . . A2 .`,
    },
    {
      wave: 'sine',
      seconds: 1.4,
      volume: 0.042,
      notes: `. . D5 . B4 . . A4  . . G4 . B4 . . .  . . E5 . D5 . B4 .  A4 . . . . . . .
              . . B4 D5 . G5 . .  E5 . . D5 . . . .`,
    },
  ],
};
