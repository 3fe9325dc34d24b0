import type { Speaker, Voice } from './sound';

/** One instrument's loop. Keep volumes near 0.05 to 0.2: the tune lies under the game. */
export interface Track extends Pick<Voice, 'wave' | 'seconds' | 'volume' | 'attack' | 'cutoff'> {
  /** One word a step: a note such as `C4`, `F#3` or `Bb2`, a chord such as `C4+E4`, or `.` for a rest. */
  notes: string;
}

/** Tracks of different lengths loop on their own, so the tune repeats less often than any of them. */
export interface Tune {
  stepsPerMinute: number;
  tracks: readonly Track[];
}

const LOOK_AHEAD_SECONDS = 0.2;
const SEMITONES_FROM_A = { C: -9, D: -7, E: -5, F: -4, G: -2, A: 0, B: 2 };

export function noteHertz(note: string): number {
  const [, letter, accidental, octave] = /^([A-G])([#b]?)(\d)$/.exec(note) ?? [];
  if (!letter) throw new Error(`"${note}" is not a note`);
  const shift = accidental === '#' ? 1 : accidental === 'b' ? -1 : 0;
  return 440 * 2 ** (Number(octave) - 4 + (SEMITONES_FROM_A[letter as 'A'] + shift) / 12);
}

/** The voices to start on each step of a track. */
function trackSteps({ notes, ...instrument }: Track): Voice[][] {
  const words = notes.trim().split(/\s+/);
  return words.map((word) => (word === '.' ? [] : word.split('+').map((n) => ({ ...instrument, from: noteHertz(n) }))));
}

/** Plays a tune for as long as `keepPlaying` is called; it stops by itself a moment after the last call. */
export class TunePlayer {
  private readonly speaker: Speaker;
  private readonly tracks: Voice[][][];
  private readonly stepSeconds: number;
  private step = 0;
  private nextAt = 0;

  constructor(speaker: Speaker, tune: Tune) {
    this.speaker = speaker;
    this.tracks = tune.tracks.map(trackSteps);
    this.stepSeconds = 60 / tune.stepsPerMinute;
  }

  keepPlaying(): void {
    const { now } = this.speaker;
    if (now === null) return;
    for (this.nextAt = Math.max(this.nextAt, now); this.nextAt < now + LOOK_AHEAD_SECONDS; this.step++) {
      for (const steps of this.tracks) {
        for (const voice of steps[this.step % steps.length]!) this.speaker.sing(voice, 'music', this.nextAt);
      }
      this.nextAt += this.stepSeconds;
    }
  }
}
