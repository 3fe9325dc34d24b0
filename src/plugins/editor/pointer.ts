import { Plane, Raycaster, Vector3 } from 'three';
import type { Spot } from '../../sdk/editing/contract';
import { wheelZoom } from '../../hub/input/pointer';
import type { StageScene } from '../../hub/scenes/stage-scene';
import type { Editor } from './editor';
import { isSameSpot } from './painter';

const [LEFT, MIDDLE, RIGHT] = [0, 1, 2];
const ZOOM_PER_NOTCH = 1.2;
/** Half-way up a piece, so that pointing at its top and at its foot both come near. */
const AIM_HEIGHT = 0.15;

/** The mouse on the board. What it leaves alone, a drag beside the board or with Alt, the hub turns the view for. */
export function connectPointer(editor: Editor, { stage, signal }: StageScene): void {
  const { ui, painter, viewport, editing } = editor;
  const canvas = ui.hub.picture.display.renderer.domElement;
  const raycaster = new Raycaster();
  const ground = new Plane(new Vector3(0, 1, 0), -AIM_HEIGHT);
  let drag: { pointer: number; pansFrom?: PointerEvent } | null = null;

  const placeOf = ({ clientX, clientY }: MouseEvent): Spot | null => {
    raycaster.setFromCamera(ui.hub.picture.toClip(clientX, clientY), stage.camera);
    const hit = raycaster.ray.intersectPlane(ground, new Vector3());
    return hit && { x: hit.x - viewport.origin.x, y: hit.z - viewport.origin.y };
  };

  /** A handler returns whether it took the event. While a lecture tool is open, the mouse is that tool's. */
  const listen = <Type extends keyof WindowEventMap>(
    type: Type,
    take: (event: WindowEventMap[Type]) => boolean,
  ): void =>
    addEventListener(
      type,
      (event) => event.target === canvas && ui.sheets.length === 0 && take(event) && event.stopPropagation(),
      {
        capture: true,
        signal,
        passive: false,
      },
    );

  const endDrag = (): void => {
    const { stroke, cursor } = painter;
    const awaitsOtherEnd = stroke?.brush.stroke === 'span' && isSameSpot(stroke.from, cursor);
    if (!awaitsOtherEnd && !drag?.pansFrom) painter.end();
    drag = null;
  };

  listen('pointerdown', (event) => {
    const place = placeOf(event);
    const pans = event.button === MIDDLE || event.ctrlKey || event.metaKey;
    if (drag || event.button > RIGHT) return true;
    if (!place || event.altKey || !(pans || painter.stroke || viewport.holds(place))) return false;
    // A field that is being typed in hands over its value first, or that would end the stroke.
    document.querySelector<HTMLElement>('.editor input:focus')?.blur();
    canvas.setPointerCapture(event.pointerId);
    drag = { pointer: event.pointerId, pansFrom: pans ? event : undefined };
    editor.isKeyed = false;
    if (pans) return true;
    if (!painter.stroke) {
      painter.begin(
        place,
        event.button === RIGHT ? editing.eraser : painter.brush,
        event.shiftKey || painter.fillsBoxes,
      );
    } else {
      // The second click of a wall or of a pair.
      if (event.button === LEFT) painter.moveTo(place);
      else painter.cancel();
      painter.end();
    }
    return true;
  });

  listen('pointermove', (event) => {
    // A menu of the browser's or the system's can swallow the release.
    if (drag?.pointer === event.pointerId && event.buttons === 0) endDrag();
    if (drag ? drag.pointer !== event.pointerId : event.buttons !== 0) return drag !== null;
    const place = placeOf(event);
    if (drag?.pansFrom) {
      const from = placeOf(drag.pansFrom);
      if (from && place) viewport.pan(from.x - place.x, from.y - place.y);
      drag.pansFrom = event;
    } else if (place && (painter.stroke || viewport.holds(place))) painter.moveTo(place);
    else if (!painter.stroke) painter.cursor = null;
    canvas.style.cursor = drag?.pansFrom ? 'move' : painter.cursor ? 'crosshair' : '';
    editor.isKeyed = false;
    return true;
  });

  for (const type of ['pointerup', 'pointercancel'] as const) {
    listen(type, (event) => {
      if (drag?.pointer !== event.pointerId) return drag !== null;
      // As when a second finger lands, to turn the view.
      if (type === 'pointercancel') painter.cancel();
      endDrag();
      return true;
    });
  }

  listen('wheel', (event) => {
    event.preventDefault();
    viewport.zoom(wheelZoom(event, ZOOM_PER_NOTCH), placeOf(event) ?? undefined);
    return true;
  });

  listen('contextmenu', (event) => (event.preventDefault(), true));
  signal.addEventListener('abort', () => (canvas.style.cursor = ''));
}
