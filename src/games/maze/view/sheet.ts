import { Color, RepeatWrapping } from 'three';
import type { Floor } from '../../../navigation';
import { damp, DIGITS, type Part, type Stage } from '../../../sdk';
import { DESK_SPAN, deskModel } from './desk-models';
import { PAPER_TILE, Pen, TURN } from './pen';
import { HORIZON, scrolls } from './sight';

const PAPER = new Color(0.022, 0.085, 0.34);
const BORDER = new Color(0.03, 0.115, 0.44);
const CHALK = new Color(0.5, 1, 1.9);

/** The blueprint on its drafting table. Both glide to the size of each level. */
export class Sheet {
  private readonly pen = new Pen(900);
  private readonly paper: Part;
  private readonly desk: Part;
  private width = 0;
  private height = 0;
  /** Of the desk, and of all that is drawn round the floor. */
  private scale = 0;

  constructor(stage: Stage, floor: Floor) {
    const map = stage.paintTexture(512, 512, (brush) => {
      brush.fillStyle = '#999';
      brush.fillRect(0, 0, 512, 512);
      const cell = 512 / PAPER_TILE;
      for (const [gap, width, color] of [
        [cell / 4, 2, '#adadad'],
        [cell, 4, '#fff'],
      ] as const) {
        brush.fillStyle = color;
        for (let at = -width / 2; at < 512; at += gap) {
          brush.fillRect(at, 0, width, 512);
          brush.fillRect(0, at, 512, width);
        }
      }
    });
    map.wrapT = RepeatWrapping;
    this.paper = stage.add('paper', this.pen.shape.geometry, { map, roughness: 1, shadow: false, scenery: true });
    this.paper.place();
    this.desk = stage.add('desk', deskModel(stage.random), { roughness: 0.6, scenery: true });
    this.width = floor.width;
    this.height = floor.height;
    this.lay(scrolls(floor));
  }

  draw(floor: Floor, seconds: number): void {
    if (this.width === floor.width && this.height === floor.height) return;
    this.width = damp(this.width, floor.width, 9, seconds);
    this.height = damp(this.height, floor.height, 9, seconds);
    this.lay(scrolls(floor));
  }

  private lay(isLarge: boolean): void {
    const { pen, width, height } = this;
    const scale = (this.scale = isLarge ? 1 : Math.max(width, height) / DESK_SPAN);
    this.desk.clear();
    if (!isLarge) this.desk.place(width / 2, 0, height / 2).scale(scale);
    this.paper.uniforms.surfaceFade.value = isLarge ? HORIZON : 40 * scale;
    this.desk.uniforms.surfaceFade.value = 36 * scale;

    const edge = 2.2 * scale;
    pen.shape.begin();
    pen
      .dip(PAPER, 1, 0)
      .nib(height)
      .at(0, height / 2)
      .line(width, height / 2);
    this.band(pen.dip(BORDER, 1, 0), edge / 2, edge);
    this.band(pen.dip(CHALK, 0.6, 0.01), edge * 0.86, 0.05 * scale);
    for (let side = 0; !isLarge && side < 2; side++) this.dimension(side);
    pen.shape.end();
  }

  /** A frame whose middle lies `out` from the floor. */
  private band(pen: Pen, out: number, width: number): void {
    const half = width / 2;
    const right = this.width + out;
    const bottom = this.height + out;
    pen.rung(-out, -out, -half, -half).from();
    pen.rung(right, -out, half, -half).to();
    pen.rung(right, bottom, half, half).to();
    pen.rung(-out, bottom, -half, half).to();
    pen.rung(-out, -out, -half, -half).to();
  }

  /** Dimension lines, as a draughtsman would add them: at the top and the left, or at the bottom and the right. */
  private dimension(side: number): void {
    const { pen, width, height } = this;
    const out = 1.1 * this.scale;
    const x = side ? width + out : -out;
    const z = side ? height + out : -out;
    this.measure(0, z, width, z, width);
    this.measure(x, 0, x, height, height);
    pen.nib(0.035 * this.scale);
    pen.at(-1.4 * out, side * height).line(width + 1.4 * out, side * height);
    pen.at(side * width, -1.4 * out).line(side * width, height + 1.4 * out);
  }

  private measure(x0: number, z0: number, x1: number, z1: number, length: number): void {
    const { pen, scale } = this;
    const bearing = Math.atan2(z1 - z0, x1 - x0);
    const x = (x0 + x1) / 2;
    const z = (z0 + z1) / 2;
    const gapX = Math.cos(bearing) * 0.7 * scale;
    const gapZ = Math.sin(bearing) * 0.6 * scale;
    pen.nib(0.035 * scale);
    pen
      .at(x0, z0)
      .line(x - gapX, z - gapZ)
      .chevron(bearing + TURN / 2, 0.3 * scale);
    pen
      .at(x1, z1)
      .line(x + gapX, z + gapZ)
      .chevron(bearing, 0.3 * scale);
    this.write(String(Math.round(length)), x, z);
  }

  private write(digits: string, x: number, z: number): void {
    const half = 0.14 * this.scale;
    this.pen.nib(0.4 * half);
    for (let place = 0; place < digits.length; place++) {
      for (const stroke of DIGITS[Number(digits[place])]!) {
        const middleX = x + half * (3 * place + 1.5 * (1 - digits.length) + stroke.x);
        const middleZ = z - half * stroke.y;
        const across = stroke.isUpright ? 0 : half;
        const down = half - across;
        this.pen.at(middleX - across, middleZ - down).line(middleX + across, middleZ + down);
      }
    }
  }
}
