import { Raycaster } from 'three';
import { clamp } from '../../stage/easing';
import type { Hub } from '../hub';
import { GameScene } from '../scenes/game-scene';
import type { Place } from './gestures';

/** A press that moves further than this many pixels is a drag, and no longer a click. */
const DRAG_PIXELS = 16;
const RADIANS_PER_PIXEL = 0.006;
const MENU_BUTTON = 2;

/** How much of a mouse wheel's notch one unit is, by `deltaMode`: a pixel, a line, a page. */
const NOTCHES_PER_UNIT = [1 / 100, 1 / 3, 1];
/** A trackpad's pinch comes as a wheel with Ctrl, in much smaller steps. */
const PINCH_GAIN = 10;
const MAX_NOTCHES = 3;

/** The factor by which a wheel event moves the camera away: `step` for one notch, and in proportion for a trackpad. */
export function wheelZoom({ deltaY, deltaMode, ctrlKey }: WheelEvent, step = 1.1): number {
  const notches = deltaY * NOTCHES_PER_UNIT[deltaMode]! * (ctrlKey ? PINCH_GAIN : 1);
  return step ** clamp(notches, -MAX_NOTCHES, MAX_NOTCHES);
}

/** A double click is one move, or it would play the other side's too. */
export function isSecondClick({ detail }: MouseEvent): boolean {
  return detail > 0 && detail % 2 === 0;
}

export function isFinger({ pointerType }: PointerEvent): boolean {
  return pointerType === 'touch' || pointerType === 'pen';
}

export function placeOf({ clientX, clientY }: MouseEvent): Place {
  return { x: clientX, y: clientY };
}

/** For a drag of so many pixels. */
export function turnView({ scene }: Hub, right: number, down: number): void {
  scene?.stage.rig.orbit(-right * RADIANS_PER_PIXEL, down * RADIANS_PER_PIXEL);
}

const raycaster = new Raycaster();

function pick({ scene, picture }: Hub, { x, y }: Place): number | null {
  if (!scene) return null;
  raycaster.setFromCamera(picture.toClip(x, y), scene.stage.camera);
  if (!(scene instanceof GameScene) || scene.seats.length === 0 || scene.phase === 'pause') return null;
  return scene.gameView.pick?.(raycaster.ray, scene.session.state) ?? null;
}

/** Offers a click to the tools. If none takes it, `play` gets what the view picks there. */
export function clickAt(hub: Hub, at: Place, play: (value: number | null) => void): void {
  const value = pick(hub, at);
  if (!hub.scene?.tools.some((tool) => tool.click?.(raycaster))) play(value);
}

/** The mouse on the canvas, or a finger that has no other job: dragging orbits, the wheel zooms, and pointing and clicking go to the game. */
export function connectPointer(hub: Hub, canvas: HTMLCanvasElement): void {
  /** `at` is where the press began, or where its drag has got to. */
  let press: { at: PointerEvent; isDrag: boolean } | null = null;
  let clicked: PointerEvent | null = null;
  const letGo = (): void => {
    press = null;
    canvas.style.cursor = '';
  };

  canvas.addEventListener('pointerdown', (event) => {
    // A second finger starts nothing, nor does the button whose menu would swallow its release.
    if (event.button === MENU_BUTTON || (press && event.pointerId !== press.at.pointerId)) return;
    clicked = null;
    // The finger plays, or a tool has taken the press for a handle of its own.
    if (event.defaultPrevented) return;
    press = { at: event, isDrag: false };
    canvas.setPointerCapture(event.pointerId);
  });

  canvas.addEventListener('pointermove', (event) => {
    if (press && event.pointerId !== press.at.pointerId) return;
    if (press && event.buttons === 0) letGo();
    if (!press) {
      if (isFinger(event)) return;
      const value = pick(hub, placeOf(event));
      canvas.style.cursor = value === null ? '' : 'pointer';
      if (value !== null && !(hub.scene as GameScene).game.controls.ignoresHover) hub.input.hover(value);
      return;
    }
    const [right, down] = [event.clientX - press.at.clientX, event.clientY - press.at.clientY];
    if (!press.isDrag && Math.hypot(right, down) < DRAG_PIXELS) return;
    turnView(hub, right, down);
    press = { at: event, isDrag: true };
    canvas.style.cursor = 'grabbing';
  });

  canvas.addEventListener('pointerup', (event) => {
    if (event.pointerId !== press?.at.pointerId) return;
    clicked = press.isDrag ? null : press.at;
    letGo();
  });

  canvas.addEventListener('click', (event) => {
    if (!clicked || isSecondClick(event)) return;
    // A hand that is already moving on meant the place where it pressed.
    clickAt(hub, placeOf(clicked), (value) => hub.input.click(value));
  });

  canvas.addEventListener('lostpointercapture', letGo);
  canvas.addEventListener('pointercancel', letGo);
  canvas.addEventListener('contextmenu', letGo);
  canvas.addEventListener(
    'wheel',
    (event) => {
      if (!hub.scene) return;
      // A pinch would enlarge the page as well.
      event.preventDefault();
      hub.scene.stage.rig.dolly(wheelZoom(event));
    },
    { passive: false },
  );
}
