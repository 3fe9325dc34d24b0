import { html, nothing, render } from 'lit-html';
import { clamp } from '../../../stage/easing';
import type { Ui } from '../../../ui/ui';
import { luminance, type Patch } from './patch';
import { VALUES, type PixelView } from './view';

const SIDE = 560;
/** With more, three numbers no longer fit in a pixel's square. */
const MOST_ACROSS_WITH_VALUES = 9;
const GAP = 24;

/** The enlarged pixels and their values, beside the place that they come from. */
export class Magnifier {
  private readonly ui: Ui;
  private readonly root = document.createElement('div');
  private readonly canvas = Object.assign(document.createElement('canvas'), { width: SIDE, height: SIDE });

  constructor(ui: Ui) {
    this.ui = ui;
    ui.hub.picture.display.renderer.domElement.after(this.root);
  }

  hide(): void {
    render(nothing, this.root);
  }

  show(patch: Patch, view: PixelView): void {
    const { say, t } = this.ui;
    const { column, row, shown, light } = patch.chosen;
    this.paint(patch, view);
    render(
      html`<i class="magnified"></i>
        <figure class="magnifier">
          ${this.canvas}
          <figcaption>
            <span>${view.pin ? t('Pinned pixel', 'Pixel épinglé') : 'Pixel'}</span><b>${column}</b><b>${row}</b><b></b>
            <span>${say(VALUES.shown)}</span>${shown.map((value) => html`<b class="shown">${value}</b>`)}
            <span>${say(VALUES.light)}</span>${light.map((value) => html`<b class="light">${this.decimal(value)}</b>`)}
          </figcaption>
        </figure>`,
      this.root,
    );
    this.place(patch);
  }

  private decimal(value: number): string {
    const digits = value.toFixed(value < 10 ? 3 : 1);
    return this.ui.settings.language === 'fr' ? digits.replace('.', ',') : digits;
  }

  private paint({ across, pixels, chosen }: Patch, { values }: PixelView): void {
    const context = this.canvas.getContext('2d')!;
    const size = SIDE / across;
    const corner = (index: number): [number, number] => [(index % across) * size, Math.floor(index / across) * size];
    Object.assign(context, { font: `${size * 0.28}px Outfit`, textAlign: 'center', textBaseline: 'middle' });
    context.fillStyle = 'black';
    context.fillRect(0, 0, SIDE, SIDE);
    pixels.forEach(({ shown, light }, index) => {
      const [x, y] = corner(index);
      context.fillStyle = `rgb(${shown.join(' ')})`;
      context.fillRect(x, y, size - 1, size - 1);
      if (across > MOST_ACROSS_WITH_VALUES) return;
      context.fillStyle = luminance(shown) > 118 ? 'black' : 'white';
      const lines = values === 'shown' ? shown.map(String) : light.map((value) => this.decimal(value));
      lines.forEach((line, at) => context.fillText(line, x + size / 2, y + size * (0.23 + 0.28 * at)));
    });
    Object.assign(context, { strokeStyle: '#ff3df0', lineWidth: 4 });
    context.strokeRect(...corner(pixels.indexOf(chosen)), size, size);
  }

  /** To the right of its pixels if there is room, and never under a sheet. */
  private place({ across, pixels }: Patch): void {
    const { frame, display } = this.ui.hub.picture;
    const [outline, figure] = this.root.children as unknown as [HTMLElement, HTMLElement];
    const scale = frame.width / display.picture.width;
    const [x, y, side] = [pixels[0]!.column * scale, pixels[0]!.row * scale, across * scale];
    Object.assign(outline.style, { left: `${x}px`, top: `${y}px`, width: `${side}px`, height: `${side}px` });
    const { offsetWidth: width, offsetHeight: height } = figure;
    const [after, before] = [x + side + GAP, x - GAP - width];
    const left = after + width <= frame.width - frame.right || before < frame.left ? after : before;
    figure.style.left = `${clamp(left, frame.left, frame.width - width)}px`;
    figure.style.top = `${Math.max(0, clamp(y - height / 2, frame.top, frame.height - frame.bottom - height))}px`;
  }
}
