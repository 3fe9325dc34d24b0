import { melody, type Sound, type Tune } from '../../sdk';

export const SOUNDS = {
  laser: [
    { wave: 'sawtooth', from: 1500, to: 260, seconds: 0.16, volume: 0.07, cutoff: 3200 },
    { wave: 'sine', from: 420, to: 110, seconds: 0.1, volume: 0.1 },
  ],
  armourHit: [
    { wave: 'triangle', from: 620, to: 480, seconds: 0.12, volume: 0.14 },
    { wave: 'noise', from: 3200, seconds: 0.06, volume: 0.13 },
  ],
  enemyExplosion: [
    { wave: 'noise', from: 1500, to: 160, seconds: 0.5, volume: 0.28 },
    { wave: 'sine', from: 170, to: 45, seconds: 0.3, volume: 0.2 },
  ],
  bomb: [{ wave: 'triangle', from: 520, to: 190, seconds: 0.3, volume: 0.09, attack: 0.03 }],
  shatter: [
    { wave: 'noise', from: 5200, to: 2400, seconds: 0.14, volume: 0.16 },
    { wave: 'sine', from: 1760, seconds: 0.16, volume: 0.048 },
  ],
  fighterHit: [
    { wave: 'noise', from: 900, to: 200, seconds: 0.35, volume: 0.6 },
    { wave: 'square', from: 140, to: 60, seconds: 0.25, volume: 0.25, cutoff: 900 },
    { wave: 'square', from: 880, seconds: 0.12, volume: 0.08, delay: 0.18, cutoff: 2400 },
    { wave: 'square', from: 880, seconds: 0.12, volume: 0.08, delay: 0.34, cutoff: 2400 },
  ],
  fighterExplosion: [
    { wave: 'noise', from: 2200, to: 60, seconds: 2.2, volume: 0.5 },
    { wave: 'sine', from: 120, to: 28, seconds: 1.6, volume: 0.41 },
    { wave: 'sawtooth', from: 600, to: 40, seconds: 1.2, volume: 0.09, cutoff: 1400 },
  ],
  respawn: melody('E4 A4 E5', 0.07, { wave: 'triangle', seconds: 0.3, volume: 0.16 }),
  march: [{ wave: 'triangle', from: 110, to: 82, seconds: 0.18, volume: 0.16 }],
  descend: [{ wave: 'sawtooth', from: 130, to: 55, seconds: 0.7, volume: 0.22, attack: 0.05, cutoff: 520 }],
  warp: [
    { wave: 'noise', from: 200, to: 3000, seconds: 1.3, volume: 0.3, attack: 0.5 },
    { wave: 'sawtooth', from: 55, to: 220, seconds: 1.3, volume: 0.14, attack: 0.5, cutoff: 800 },
  ],
  fanfare: melody('A4 C#5 E5 A5 C#6', 0.09, { wave: 'triangle', seconds: 0.55, volume: 0.16 }),
  defeat: melody('A3 F3 D3 A2', 0.24, { wave: 'sawtooth', seconds: 0.9, volume: 0.22, cutoff: 900 }),
  alert: melody('B5 F#5 B5', 0.09, { wave: 'square', seconds: 0.09, volume: 0.11, cutoff: 2600 }),
  dive: [{ wave: 'sawtooth', from: 1300, to: 190, seconds: 1.2, volume: 0.1, attack: 0.15, cutoff: 1900 }],
  warble: [
    { wave: 'sine', from: 620, to: 930, seconds: 0.22, volume: 0.07, attack: 0.08 },
    { wave: 'sine', from: 930, to: 620, seconds: 0.22, volume: 0.07, attack: 0.08, delay: 0.2 },
  ],
  jackpot: melody('A5 E6 A6 E6 C7', 0.06, { wave: 'square', seconds: 0.18, volume: 0.08, cutoff: 4200 }),
  capsule: melody('D6 G6', 0.08, { wave: 'sine', seconds: 0.35, volume: 0.1 }),
  powerUp: melody('C5 E5 G5 C6 E6', 0.045, { wave: 'triangle', seconds: 0.3, volume: 0.13 }),
  powerDown: melody('D5 A4 D4', 0.07, { wave: 'triangle', seconds: 0.16, volume: 0.12 }),
  siren: [0, 0.8, 1.6].map((delay) => ({
    wave: 'sawtooth' as const,
    from: 196,
    to: 392,
    seconds: 0.8,
    volume: 0.2,
    attack: 0.4,
    cutoff: 1300,
    delay,
  })),
  roar: [
    { wave: 'sawtooth', from: 150, to: 48, seconds: 1.3, volume: 0.25, attack: 0.1, cutoff: 700 },
    { wave: 'noise', from: 600, to: 120, seconds: 1.2, volume: 0.28, attack: 0.1 },
  ],
  ricochet: [{ wave: 'sine', from: 2100, to: 3000, seconds: 0.09, volume: 0.09 }],
  charge: [{ wave: 'sawtooth', from: 90, to: 880, seconds: 1.2, volume: 0.14, attack: 1, cutoff: 1800 }],
  salvo: [
    { wave: 'sine', from: 210, to: 55, seconds: 0.28, volume: 0.25 },
    { wave: 'noise', from: 800, to: 250, seconds: 0.2, volume: 0.16 },
  ],
  beam: [
    { wave: 'sawtooth', from: 98, to: 82, seconds: 1.5, volume: 0.21, cutoff: 1100 },
    { wave: 'noise', from: 2600, to: 900, seconds: 1.4, volume: 0.2 },
  ],
} as const satisfies Record<string, Sound>;

const rests = (steps: number): string => ' .'.repeat(steps);

/** Slow chords and a distant figure in A minor, with no beat of their own: the formation's march supplies that. */
export const tune: Tune = {
  stepsPerMinute: 200,
  tracks: [
    {
      notes: ['A2+E3+C4', 'F2+C3+A3', 'D3+A3+F4', 'E2+B2+G#3'].map((chord) => chord + rests(15)).join(' '),
      wave: 'sawtooth',
      seconds: 7,
      attack: 1.6,
      volume: 0.05,
      cutoff: 620,
    },
    { notes: 'A4 . E5 . . B4 . . A5 . . E5 . . . . D5 . E5 . . . . .', wave: 'sine', seconds: 1.1, volume: 0.06 },
  ],
};
