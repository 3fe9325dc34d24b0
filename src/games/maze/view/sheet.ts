import { Color, RepeatWrapping } from 'three';
import type { Floor } from '../../../navigation';
import { damp } from '../../../stage/easing';
import type { Part } from '../../../stage/part';
import type { Stage } from '../../../stage/stage';
import { DESK_SPAN, deskModel } from './desk-models';
import { PAPER_TILE, Pen, TURN } from './pen';
import { HORIZON, scrolls } from './sight';

const PAPER = new Color(0.022, 0.085, 0.34);
const BORDER = new Color(0.03, 0.115, 0.44);
const CHALK = new Color(0.5, 1, 1.9);
/** For each digit, a bit for each of seven strokes; then the strokes, on a grid of 2 by 3 points. */
const DIGITS = [63, 6, 91, 79, 102, 109, 125, 7, 127, 111];
const STROKES = ['01', '13', '35', '45', '24', '02', '23'];

/** The blueprint on its drafting table. Both glide to the size of each level. */
export class Sheet {
  private readonly pen = new Pen(900);
  private readonly paper: Part;
  private readonly desk: Part;
  private width: number;
  private height: number;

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
    const scale = isLarge ? 1 : Math.max(width, height) / DESK_SPAN;
    this.desk.clear();
    if (!isLarge) this.desk.place(width / 2, 0, height / 2).scale(scale);
    this.paper.uniforms.surfaceFade.value = isLarge ? HORIZON : 40 * scale;
    this.desk.uniforms.surfaceFade.value = 36 * scale;

    const edge = 2.2 * scale;
    pen.shape.begin();
    pen.dip(PAPER, 1, 0).line(0, height / 2, width, height / 2, height);
    this.band(pen.dip(BORDER, 1, 0), edge / 2, edge);
    this.band(pen.dip(CHALK, 0.6, 0.01), edge * 0.86, 0.05 * scale);
    if (!isLarge) this.dimension(scale);
    pen.shape.end();
  }

  /** A frame whose middle lies `out` from the floor. */
  private band(pen: Pen, out: number, width: number): void {
    const half = width / 2;
    const right = this.width + out;
    const bottom = this.height + out;
    pen.from(-out, -out, -half, -half).to(right, -out, half, -half).to(right, bottom, half, half);
    pen.to(-out, bottom, -half, half).to(-out, -out, -half, -half);
  }

  /** Dimension lines, as a draughtsman would add them. */
  private dimension(scale: number): void {
    const { pen, width, height } = this;
    const out = 1.1 * scale;
    const thin = 0.035 * scale;
    const measure = (x0: number, z0: number, x1: number, z1: number, length: number): void => {
      const bearing = Math.atan2(z1 - z0, x1 - x0);
      const x = (x0 + x1) / 2;
      const z = (z0 + z1) / 2;
      const gapX = Math.cos(bearing) * 0.7 * scale;
      const gapZ = Math.sin(bearing) * 0.6 * scale;
      pen.line(x0, z0, x - gapX, z - gapZ, thin).chevron(x0, z0, bearing + TURN / 2, 0.3 * scale, thin);
      pen.line(x1, z1, x + gapX, z + gapZ, thin).chevron(x1, z1, bearing, 0.3 * scale, thin);
      this.write(String(Math.round(length)), x, z, 0.28 * scale);
    };
    for (const side of [0, 1]) {
      const x = side ? width + out : -out;
      const z = side ? height + out : -out;
      measure(0, z, width, z, width);
      measure(x, 0, x, height, height);
      pen.line(-1.4 * out, side * height, width + 1.4 * out, side * height, thin);
      pen.line(side * width, -1.4 * out, side * width, height + 1.4 * out, thin);
    }
  }

  private write(digits: string, x: number, z: number, size: number): void {
    [...digits].forEach((digit, place) => {
      const pointX = (point: number): number => x + size * (1.5 * (place - digits.length / 2) + 0.25 + (point % 2));
      const pointZ = (point: number): number => z + size * ((point >> 1) - 1);
      STROKES.forEach((stroke, bit) => {
        const [from, to] = [...stroke].map(Number) as [number, number];
        if (DIGITS[Number(digit)]! & (1 << bit)) {
          this.pen.line(pointX(from), pointZ(from), pointX(to), pointZ(to), size / 5);
        }
      });
    });
  }
}
