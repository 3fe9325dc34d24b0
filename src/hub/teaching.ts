import type { Raycaster } from 'three';
import type { Display, Rect } from '../stage/display';
import { turnedDials } from './dials';
import type { Setup } from './setup';
import type { Run } from './run';

/** The lecture tools at work on one run. It takes the drawing over, and goes with the run. */
export interface Lesson {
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
  teach(run: Run): Lesson;
  /** Stops count from 1. */
  showTour(stop: number): Promise<void>;
}

export function needsTeacher({ lens, dials }: Setup): boolean {
  return (lens !== 'solid' && lens !== 'wireframe') || turnedDials(dials).length > 0;
}
