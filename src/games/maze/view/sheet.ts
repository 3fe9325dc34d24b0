import { Color, RepeatWrapping } from 'three';
import type { Floor, Point } from '../../../navigation';
import { damp, DIGITS, type Part, type Stage } from '../../../sdk';
import { COLORS } from '../colors';
import { distance } from '../geometry';
import { boardModel, DESK_SPAN, toolShadows, tools } from './desk-models';
import { orbit, PAPER_TILE, Pen, TURN, type CrossSection, type Stroke } from './pen';
import { HORIZON, scrolls } from './sight';

export const PAPER = new Color(COLORS.paper).multiplyScalar(1.35);
const CHALK = { color: new Color(0.5, 1, 1.9), strength: 0.8, height: 0.018 };

/** The blueprint on its drafting table. Both glide to the size of each level. */
export class Sheet {
  private readonly pen = new Pen(900);
  readonly paper: Part;
  private readonly boards: Part;
  /** With their shadows. */
  private readonly tools: Part[];
  private width = 0;
  private height = 0;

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
    // The paper and the boards fill the picture, so they are not lit.
    const flat = { unlit: true, scenery: true };
    this.boards = stage.add('desk', boardModel(), flat);
    this.paper = stage.add('paper', this.pen.shape.geometry, { ...flat, map }).place();
    this.tools = [
      stage.add('tools', tools(), { roughness: 0.6, shadow: false, scenery: true }),
      stage.add('tool shadows', toolShadows(), { ...flat, blend: 'alpha', opacity: 0.55 }),
    ];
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
    // Of the desk, and of all that is drawn round the floor.
    const scale = isLarge ? 1 : Math.max(width, height) / DESK_SPAN;
    for (const part of this.tools) {
      part.clear().uniforms.surfaceFade.value = 36 * scale;
      if (!isLarge) part.place(width / 2, 0, height / 2).scale(scale);
    }
    this.paper.uniforms.surfaceFade.value = isLarge ? HORIZON : 27 * scale;

    const edge = 2.2 * scale;
    this.boards.clear().uniforms.surfaceFade.value = 36 * scale;
    if (!isLarge) this.layBoards(width / 2 + edge, height / 2 + edge, scale);
    pen.shape.begin();
    pen.line(
      { color: PAPER, strength: 1, height: 0, width: height },
      { x: 0, y: height / 2 },
      { x: width, y: height / 2 },
    );
    this.band({ color: PAPER, strength: 1, height: 0, width: edge }, edge / 2);
    this.band({ ...CHALK, width: 0.05 * scale }, edge * 0.86);
    if (!isLarge) for (const side of [0, 1]) this.dimension(side, scale);
    pen.shape.end();
  }

  /** Round the paper, which reaches so far from its middle, and not under it: a hidden pixel costs too. */
  private layBoards(reachX: number, reachZ: number, scale: number): void {
    const { boards } = this;
    const [x, z] = [this.width / 2, this.height / 2];
    const [wide, long] = [3 * scale, 36 * scale];
    for (const side of [-1, 1]) {
      boards.place(x, 0, z + (side * (reachZ + long)) / 2).scale(2 * reachX, 1, long - reachZ);
      for (let board = 0; board < 11; board++) {
        const shade = new Color().setScalar(1 + 0.2 * Math.sin(2.4 * board + side));
        boards.place(x + side * (reachX + (board + 0.49) * wide), 0, z).tint(shade);
        boards.scale(0.98 * wide, 1, 2 * long);
      }
    }
  }

  /** A frame whose middle lies `out` from the floor. */
  private band({ color, strength, width, height }: Stroke, out: number): void {
    const corner = (across: number, down: number): CrossSection => ({
      x: (this.width + across * (this.width + 2 * out)) / 2,
      y: (this.height + down * (this.height + 2 * out)) / 2,
      sideX: (across * width) / 2,
      sideY: (down * width) / 2,
      color: color.clone().multiplyScalar(strength),
    });
    this.pen.ribbon([corner(-1, -1), corner(1, -1), corner(1, 1), corner(-1, 1), corner(-1, -1)], height);
  }

  /** Dimension lines, as a draughtsman would add them: at the top and the left, or at the bottom and the right. */
  private dimension(side: number, scale: number): void {
    const { pen, width, height } = this;
    const stroke = { ...CHALK, width: 0.035 * scale };
    const out = 1.1 * scale;
    const x = side ? width + out : -out;
    const y = side ? height + out : -out;
    this.measure(stroke, { x: 0, y }, { x: width, y }, scale);
    this.measure(stroke, { x, y: 0 }, { x, y: height }, scale);
    pen.line(stroke, { x: -1.4 * out, y: side * height }, { x: width + 1.4 * out, y: side * height });
    pen.line(stroke, { x: side * width, y: -1.4 * out }, { x: side * width, y: height + 1.4 * out });
  }

  private measure(stroke: Stroke, from: Point, to: Point, scale: number): void {
    const { pen } = this;
    const bearing = Math.atan2(to.y - from.y, to.x - from.x);
    const middle = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
    const gap = (from.y === to.y ? 0.7 : 0.6) * scale;
    pen.line(stroke, from, orbit(middle, -gap, bearing));
    pen.chevron(stroke, from, bearing + TURN / 2, 0.3 * scale);
    pen.line(stroke, to, orbit(middle, gap, bearing));
    pen.chevron(stroke, to, bearing, 0.3 * scale);
    this.write(String(Math.round(distance(from, to))), middle, 0.14 * scale);
  }

  /** `half` is half a digit's width. */
  private write(digits: string, middle: Point, half: number): void {
    const stroke = { ...CHALK, width: 0.4 * half };
    [...digits].forEach((digit, place) => {
      for (const segment of DIGITS[Number(digit)]!) {
        const x = middle.x + half * (3 * place + 1.5 * (1 - digits.length) + segment.x);
        const y = middle.y - half * segment.y;
        const [across, down] = segment.isUpright ? [0, half] : [half, 0];
        this.pen.line(stroke, { x: x - across, y: y - down }, { x: x + across, y: y + down });
      }
    });
  }
}
