import { excerpt, text } from '../../../core/text';
import type { Hub } from '../../../hub/hub';
import type { StageScene, Tool } from '../../../hub/scenes/stage-scene';
import { USUAL_OUTPUT, type Display } from '../../../stage/display';
import { readPatch, type Patch } from './patch';
import { outputOf, readPin, writePin, type PixelView, type Place } from './view';

/** Sets the display's output from one scene's view, and reads the magnifier's pixels from each frame. */
export class PixelTool implements Tool {
  readonly view: PixelView;
  patch: Patch | null = null;
  private readonly hub: Hub;
  private readonly scene: StageScene;
  private readonly onDrawn: () => void;
  private pointer: Place | null = null;

  constructor(hub: Hub, scene: StageScene, onDrawn: () => void) {
    this.hub = hub;
    this.scene = scene;
    this.view = scene.view as PixelView;
    this.onDrawn = onDrawn;
    const { picture } = hub;
    const { signal } = scene;
    const follow = ({ clientX, clientY }: PointerEvent): void => {
      this.pointer = { x: clientX / picture.frame.width, y: clientY / picture.frame.height };
      if (this.view.magnifier && !this.view.pin) picture.isStale = true;
    };
    picture.display.renderer.domElement.addEventListener('pointermove', follow, { signal });
    picture.display.renderer.domElement.addEventListener('pointerdown', follow, { signal });
    // The menu draws before it disposes of the scene that it follows.
    signal.addEventListener('abort', () => (picture.display.output = USUAL_OUTPUT));
  }

  /** Until the pointer has been over the picture, the middle of the play area. */
  get place(): Place {
    const { width, height, left, right, top, bottom } = this.hub.picture.frame;
    const middle = { x: (1 + (left - right) / width) / 2, y: (1 + (top - bottom) / height) / 2 };
    return readPin(this.view.pin) ?? this.pointer ?? middle;
  }

  togglePin(): void {
    this.view.pin = this.view.pin ? '' : writePin(this.place);
  }

  aim(): void {
    const { view, hub } = this;
    hub.picture.display.output = outputOf(view);
    if (!view.pin || readPin(view.pin)) return;
    const pin = excerpt(view.pin);
    view.pin = '';
    hub.messages.add(
      text(
        `"pin" must be two numbers from 0 to 100, such as 50,40, not "${pin}".`,
        `« pin » doit être deux nombres de 0 à 100, comme 50,40, et non « ${pin} ».`,
      ),
    );
  }

  drawn(display: Display): void {
    this.patch = this.view.magnifier ? readPatch(display, this.place, this.view.across) : null;
    this.onDrawn();
  }

  /** A game that runs keeps its clicks, and the tools that pick something get theirs too. */
  click(): boolean {
    const { view, scene } = this;
    if (!view.magnifier || (scene.isRunning && scene.seats.length > 0)) return false;
    this.togglePin();
    return !view.inspector && !view.path;
  }

  dispose(): void {}
}
