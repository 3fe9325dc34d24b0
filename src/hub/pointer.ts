import { Raycaster, Vector2 } from 'three';
import type { Hub } from './hub';

/** A press that moves further than this many pixels is a drag, and no longer a click. */
const DRAG_PIXELS = 6;
const RADIANS_PER_PIXEL = 0.006;

/** The mouse on the canvas: dragging orbits, the wheel zooms, and pointing and clicking go to the game. */
export function connectPointer(hub: Hub, canvas: HTMLCanvasElement): void {
  const raycaster = new Raycaster();
  let press: { x: number; y: number; isDrag: boolean } | null = null;

  const pick = ({ clientX, clientY }: PointerEvent): number | null => {
    const visit = hub.run?.visit;
    if (!visit) return null;
    const point = new Vector2((clientX / hub.frame.width) * 2 - 1, 1 - (clientY / hub.frame.height) * 2);
    raycaster.setFromCamera(point, visit.stage.camera);
    return hub.run?.screen === 'pause' || visit.plan.playback
      ? null
      : (visit.view.pick?.(raycaster.ray, visit.session.state) ?? null);
  };

  canvas.addEventListener('pointerdown', (event) => {
    press = { x: event.clientX, y: event.clientY, isDrag: false };
    canvas.setPointerCapture(event.pointerId);
  });

  canvas.addEventListener('pointermove', (event) => {
    if (!press) {
      const value = pick(event);
      canvas.style.cursor = value === null ? '' : 'pointer';
      if (value !== null && hub.run?.screen === 'play' && !hub.run.visit.plan.game.controls.ignoresHover)
        hub.run.visit.seat.hover(value);
      return;
    }
    const [right, down] = [event.clientX - press.x, event.clientY - press.y];
    if (!press.isDrag && Math.hypot(right, down) < DRAG_PIXELS) return;
    hub.run?.visit.stage.rig.orbit(-right * RADIANS_PER_PIXEL, down * RADIANS_PER_PIXEL);
    press = { x: event.clientX, y: event.clientY, isDrag: true };
    canvas.style.cursor = 'grabbing';
  });

  canvas.addEventListener('pointerup', (event) => {
    const isClick = press?.isDrag === false && event.button === 0;
    press = null;
    canvas.style.cursor = '';
    if (!isClick) return;
    const value = pick(event);
    if (hub.run?.lesson?.click(raycaster)) return hub.changed();
    if (hub.run?.screen === 'pause') hub.resume();
    hub.begin();
    if (value !== null) hub.run?.visit.seat.click(value);
  });

  canvas.addEventListener('pointercancel', () => (press = null));
  canvas.addEventListener('wheel', (event) => hub.run?.visit.stage.rig.dolly(1.1 ** Math.sign(event.deltaY)), {
    passive: true,
  });
}
