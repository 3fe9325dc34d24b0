import { Fingers } from '../../hub/input/fingers';
import { STICK_RADIUS, type Place } from '../../hub/input/gestures';
import { isFinger, placeOf } from '../../hub/input/pointer';
import type { Ui } from '../ui';

const translation = ({ x, y }: Place): string => `${x}px ${y}px`;

/** Gives the fingers on the canvas to `Fingers`, and draws the stick under the one that steers. */
export class Touch {
  private readonly fingers: Fingers;
  private readonly stick = Object.assign(document.createElement('div'), { className: 'stick', hidden: true });
  private readonly knob = this.stick.appendChild(document.createElement('i'));

  constructor(ui: Ui, canvas: HTMLCanvasElement) {
    const fingers = (this.fingers = new Fingers(ui.hub, () => ui.sheets.length > 0));
    this.stick.style.setProperty('--radius', `${STICK_RADIUS}px`);
    canvas.after(this.stick);
    let hasPlayed = false;

    // Capturing, to come before the tools. These may still see a finger that plays, but not a pair.
    const listen = (type: `pointer${'down' | 'move' | 'up' | 'cancel'}`, take: (event: PointerEvent) => void): void =>
      addEventListener(
        type,
        (event) => {
          if (event.target !== canvas || !isFinger(event)) return;
          const before = fingers.roleOf(event.pointerId);
          take(event);
          const role = before ?? fingers.roleOf(event.pointerId) ?? 'free';
          hasPlayed = role !== 'free';
          if (role === 'play') event.preventDefault();
          else if (role !== 'free') event.stopImmediatePropagation();
        },
        true,
      );

    listen('pointerdown', (event) => {
      const pointerId = fingers.down(event.pointerId, placeOf(event), event.timeStamp);
      if (event.pointerType === 'pen') canvas.setPointerCapture(event.pointerId);
      if (pointerId !== undefined) canvas.dispatchEvent(new PointerEvent('pointercancel', { pointerId }));
    });
    listen('pointermove', (event) => {
      // On a slow frame, one event may stand for a whole corner of a stroke.
      for (const each of [...(event.getCoalescedEvents?.() ?? []), event]) fingers.move(event.pointerId, placeOf(each));
    });
    listen('pointerup', (event) => fingers.up(event.pointerId, event.timeStamp));
    listen('pointercancel', (event) => fingers.up(event.pointerId));
    // The tap that starts a game must not also click whatever then appears under it.
    canvas.addEventListener('touchend', (event) => hasPlayed && event.cancelable && event.preventDefault());
    canvas.addEventListener('contextmenu', (event) => ui.device === 'touch' && event.preventDefault());
  }

  update(): void {
    this.fingers.update(performance.now());
    const { stick } = this.fingers;
    if (this.stick.hidden !== !stick) this.stick.hidden = !stick;
    if (!stick) return;
    const { centre, knob } = stick;
    this.stick.style.translate = translation(centre);
    this.knob.style.translate = translation({ x: knob.x - centre.x, y: knob.y - centre.y });
  }
}
