import { Refusal } from '../../../core/refusal';
import { text, type Text } from '../../../core/text';
import type { Hub } from '../../../hub/hub';
import tour from '../../../../assets/lessons/tour.md?raw';
import { checkLesson } from './check';
import { faultText, parseLesson, type Fault, type Lesson } from './format';
import { decodeLesson } from './link';

const MOST_FAULTS_SHOWN = 5;

export function faultTexts(faults: readonly Fault[]): Text[] {
  const more = faults.length - MOST_FAULTS_SHOWN;
  const shown = faults.slice(0, MOST_FAULTS_SHOWN).map(faultText);
  return more > 0 ? [...shown, text(`And ${more} more.`, `Et ${more} de plus.`)] : shown;
}

/** The lessons that have been read, by the value of `lesson`. The empty one is the built-in tour. */
export class Library {
  private readonly hub: Hub;
  private readonly read = new Map<string, Lesson>([['', parseLesson(tour).lesson]]);

  constructor(hub: Hub) {
    this.hub = hub;
  }

  get(code: string): Lesson | undefined {
    return this.read.get(code);
  }

  /** Rejects with the cause. */
  async load(code: string): Promise<Lesson> {
    if (!this.read.has(code)) {
      const { lesson, faults } = await checkLesson(this.hub, await decodeLesson(code));
      if (faults[0]) throw new Refusal(faultText(faults[0]));
      this.read.set(code, lesson);
    }
    return this.read.get(code)!;
  }
}
