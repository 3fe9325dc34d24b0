import type { Voice } from '../../stage/sound';
import { noteHertz } from '../../stage/tune';

/** Notes such as `C5 E5 G5` in one voice, each `gap` seconds after the last. The final one may be `held` longer. */
export function melody(notes: string, gap: number, voice: Omit<Voice, 'from'>, held = voice.seconds): Voice[] {
  return notes.split(' ').map((note, index, all) => ({
    ...voice,
    from: noteHertz(note),
    seconds: index === all.length - 1 ? held : voice.seconds,
    delay: (voice.delay ?? 0) + index * gap,
  }));
}
