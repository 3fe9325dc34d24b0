import type { Raycaster } from 'three';
import type { Text } from '../core/text';
import type { Display, Rect } from '../stage/display';
import type { Part } from '../stage/part';
import { turnedDials } from '../plugins/lecture/parameters';
import type { Setup } from './links/setup';
import type { Run } from './scenes/play-scene';

export type PartMaterial = Pick<Part, 'name' | 'surface' | 'uniforms'>;

/** The lecture tools at work on one run. It takes the drawing over, and goes with the run. */
export interface Lesson {
  /** Those of the game's parts, and of any that the tools may add. */
  readonly materials: readonly PartMaterial[];
  /** A part's name as it is shown. */
  labelOf(name: string): Text;
  /** Comes before the camera moves, on every frame. */
  aim(): void;
  /** Draws and presents the whole frame. */
  draw(display: Display, window: Rect): void;
  /** Returns whether it took a click, which then does not reach the game. */
  click(raycaster: Raycaster): boolean;
  dispose(): void;
}

/** What the hub knows of the lecture tools, which load on demand. */
export interface Teacher {
  /** A run that takes over the view of the one before it, as on a restart, also takes over its edits. */
  teach(run: Run): Lesson;
  /** Stops count from 1. */
  showTour(stop: number): Promise<void>;
}

export function needsTeacher({ lens, dials }: Setup): boolean {
  return (lens !== 'solid' && lens !== 'wireframe') || turnedDials(dials).length > 0;
}
