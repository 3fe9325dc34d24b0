import type { Brush, LevelEditing, Sketch, Spot } from '../../sdk/editing/contract';

/** The text that a painter works on. */
export interface Canvas {
  readonly source: string;
  readonly sketch: Sketch;
  /** Writes in a row that name the same `gesture` are one step to undo. */
  write(source: string, gesture: object): void;
}

export interface Stroke {
  brush: Brush;
  from: Spot;
  /** It fills the rectangle from `from` to the cursor. */
  isBox: boolean;
  /** The text as it was when the stroke began. */
  before: string;
}

export const isSameSpot = (a: Spot | null, b: Spot | null): boolean => a?.x === b?.x && a?.y === b?.y;

/** Spots that share a side, so that a quick diagonal stroke leaves no gap for a snake to slip through. */
function trailBetween(from: Spot, to: Spot, step: number): Spot[] {
  const [across, down] = [Math.round(Math.abs(to.x - from.x) / step), Math.round(Math.abs(to.y - from.y) / step)];
  const [stepX, stepY] = [Math.sign(to.x - from.x) * step, Math.sign(to.y - from.y) * step];
  const spots: Spot[] = [];
  for (let x = 0, y = 0; x < across || y < down;) {
    if ((2 * x + 1) * down < (2 * y + 1) * across) x++;
    else y++;
    spots.push({ x: from.x + x * stepX, y: from.y + y * stepY });
  }
  return spots;
}

function boxBetween(from: Spot, to: Spot, step: number): Spot[] {
  const spots: Spot[] = [];
  for (let y = Math.min(from.y, to.y); y <= Math.max(from.y, to.y); y += step) {
    for (let x = Math.min(from.x, to.x); x <= Math.max(from.x, to.x); x += step) spots.push({ x, y });
  }
  return spots;
}

/** The brush in hand, the cursor, and the stroke under way. The mouse and the keys both work through it. */
export class Painter {
  brush: Brush;
  /** Whether brushes that leave a trail fill rectangles instead. */
  fillsBoxes = false;
  cursor: Spot | null = null;
  stroke: Stroke | null = null;
  private readonly editing: LevelEditing;
  private readonly canvas: Canvas;

  constructor(editing: LevelEditing, canvas: Canvas) {
    this.editing = editing;
    this.canvas = canvas;
    this.brush = editing.brushes[0]!;
  }

  get brushes(): Brush[] {
    return [...this.editing.brushes, this.editing.eraser];
  }

  get activeBrush(): Brush {
    return this.stroke?.brush ?? this.brush;
  }

  /** Whether the stroke has two ends to choose, so that it may outlast the press that began it. */
  get isStretching(): boolean {
    return this.stroke !== null && (this.stroke.isBox || this.stroke.brush.stroke === 'span');
  }

  take(brush: Brush): void {
    this.cancel();
    this.brush = brush;
    if (this.cursor) this.moveTo(this.cursor);
  }

  /** Takes the next brush that has this number key. */
  takeByKey(key: number): void {
    const sharing = this.brushes.filter((brush) => brush.key === key);
    const next = sharing[(sharing.indexOf(this.brush) + 1) % sharing.length];
    if (next) this.take(next);
  }

  /** Goes to the spot on the board that is nearest to a place, and paints on the way if a stroke has begun. */
  moveTo(place: Spot): void {
    const from = this.cursor;
    const to = this.snap(place);
    if (isSameSpot(from, to)) return;
    this.cursor = to;
    const { stroke } = this;
    if (!stroke || !from) return;
    const { step = 1 } = stroke.brush;
    if (stroke.isBox) this.paint(stroke, stroke.before, boxBetween(stroke.from, to, step));
    else if (stroke.brush.stroke === 'trail') this.paint(stroke, this.canvas.source, trailBetween(from, to, step));
    else this.paint(stroke, stroke.before, stroke.brush.stroke === 'span' ? [stroke.from, to] : [to]);
  }

  begin(place: Spot, brush = this.brush, isBox = this.fillsBoxes): void {
    const from = (this.cursor = this.snap(place, brush));
    this.stroke = { brush, from, isBox: isBox && brush.stroke === 'trail', before: this.canvas.source };
    this.paint(this.stroke, this.stroke.before, [from]);
  }

  end(): void {
    this.stroke = null;
  }

  cancel(): void {
    const { stroke } = this;
    this.stroke = null;
    if (stroke) this.canvas.write(stroke.before, stroke);
  }

  private snap({ x, y }: Spot, { step = 1 } = this.activeBrush): Spot {
    const { width, height } = this.canvas.sketch;
    const inset = this.editing.spots === 'cells' ? 1 : 0;
    const nearest = (value: number, side: number): number =>
      Math.max(0, Math.min(Math.round(value / step), Math.floor((side - inset) / step))) * step;
    return { x: nearest(x, width), y: nearest(y, height) };
  }

  private paint(stroke: Stroke, source: string, spots: readonly Spot[]): void {
    this.canvas.write(this.editing.paint(source, stroke.brush, spots), stroke);
  }
}
