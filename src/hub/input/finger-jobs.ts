import { Vector3 } from 'three';
import type { Button } from '../../core/command';
import { clamp } from '../../stage/easing';
import type { Hub } from '../hub';
import type { GameScene } from '../scenes/game-scene';
import { distanceBetween, FloatingStick, Swipe, type Place } from './gestures';
import { clickAt, turnView } from './pointer';
import { touchStyle } from './touch-style';

/** What one finger does in a game. */
export interface FingerJob {
  readonly stick?: FloatingStick;
  /** The finger is known to be no half of a pinch. */
  begin?(): void;
  moveTo(to: Place, from: Place): void;
  /** On every frame. */
  update?(): void;
  /** It is lifted without having moved. */
  tap?(at: Place): void;
  end?(): void;
}

/** Clicks what the view picks there, if anything. */
function tapOn(hub: Hub, at: Place): void {
  clickAt(hub, at, (value) => value === null || hub.input.click(value));
}

function swipeJob(hub: Hub, at: Place): FingerJob {
  const swipe = new Swipe(at);
  return {
    moveTo(to) {
      const turn = swipe.moveTo(to);
      if (turn) hub.input.tap(turn);
    },
    tap: (place) => tapOn(hub, place),
  };
}

function stickJob(hub: Hub, at: Place, name: string): FingerJob {
  const { input } = hub;
  const stick = new FloatingStick(at);
  let held: readonly Button[] = [];

  // Only the main direction is pressed. A game that takes one at a time then tries the second where that is blocked.
  function holdKeys(directions: readonly Button[]): void {
    const [main, second] = directions;
    const isNew = main !== held[0];
    for (const button of held)
      if (!directions.includes(button) || (isNew && button === main)) input.release((each) => each === name + button);
    if (main && isNew) input.down(name + main, { seat: 0, button: main });
    if (second && !held.includes(second)) input.holdUnpressed(name + second, { seat: 0, button: second });
    held = directions;
  }

  const update = (): void => holdKeys(input.lean(stick.lean.x, stick.lean.y) ? [] : stick.directions);
  return {
    stick,
    moveTo: (to) => (stick.moveTo(to), update()),
    update,
    tap: (place) => tapOn(hub, place),
    end: () => (input.lean(0, 0), holdKeys([])),
  };
}

/** The hero moves as far on screen as the finger, unless the camera makes that too coarse or too fine. */
function pixelsPerUnit({ picture }: Hub, { stage: { bounds, camera, focus, rig } }: GameScene): number {
  const { width } = picture.frame;
  const fitting = width / (bounds.max.x - bounds.min.x);
  const screenX = (offset: number): number => (new Vector3(offset, 0, 0).add(focus).project(camera).x * width) / 2;
  const seen = rig.isRiding ? fitting : Math.abs(screenX(0.5) - screenX(-0.5));
  return clamp(seen || fitting, fitting / 4, fitting * 1.5);
}

function dragJob(hub: Hub, scene: GameScene, name: string): FingerJob {
  const { input } = hub;
  return {
    begin: () => input.down(`${name}action`, { seat: 0, button: 'action' }),
    moveTo: (to, from) => input.pull((to.x - from.x) / pixelsPerUnit(hub, scene)),
    end() {
      input.release((each) => each === `${name}action`);
      input.pull(null);
    },
  };
}

/** A second tap this near the first means the same thing, even if it falls just over the edge of it. */
const SAME_SPOT_PIXELS = 6;
const lastAims = new WeakMap<GameScene, { at: Place; value: number }>();

function aimJob(hub: Hub, scene: GameScene): FingerJob {
  function aim(at: Place, picked: number | null): void {
    const [last, aimed] = [lastAims.get(scene), scene.seats[0]!.aimed];
    const value = last?.value === aimed && distanceBetween(last.at, at) <= SAME_SPOT_PIXELS ? aimed : picked;
    if (value === null) return;
    lastAims.set(scene, { at, value });
    if (value === aimed) hub.input.click(value);
    else hub.input.point(value);
  }
  return {
    moveTo: (to, from) => turnView(hub, to.x - from.x, to.y - from.y),
    tap: (at) => clickAt(hub, at, (picked) => aim(at, picked)),
  };
}

/** `name` starts the names of what the finger holds down. */
export function createJob(hub: Hub, scene: GameScene, at: Place, name: string): FingerJob {
  const style = touchStyle(scene.game.controls);
  if (style === 'swipe') return swipeJob(hub, at);
  if (style === 'stick') return stickJob(hub, at, name);
  return style === 'drag' ? dragJob(hub, scene, name) : aimJob(hub, scene);
}
