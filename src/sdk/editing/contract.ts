import type { GridSize } from '../../core/grid';
import type { Line, Problem } from '../../core/level';
import type { Text } from '../../core/text';
import type { Stage } from '../../stage/stage';

/** A place on the board, as the level's text writes it. */
export interface Spot {
  x: number;
  y: number;
}

export interface Brush {
  id: string;
  label: Text;
  /** A light CSS colour, for the swatch and the cursor. */
  color: string;
  /** The swatch's drawing: an SVG path to be stroked on a square of 24. */
  glyph: string;
  /** Its number key, from 1 to 9. Brushes that share one take turns. */
  key: number;
  /** What `paint` gets of a drag: every spot on its `trail`, the two ends of its `span`, or the spot where it `drop`s. */
  stroke: 'trail' | 'span' | 'drop';
  /** The distance between the spots that it can reach; 1 when left out. */
  step?: number;
  /** How to use it, where that needs saying. */
  hint?: Text;
}

/** A line `tag value` that has a control of its own. */
export interface Field {
  tag: string;
  label: Text;
  /** Without them, the value is typed. */
  options?: Readonly<Record<string, Text>>;
}

/** As much of a text as can be read, however wrong the rest. */
export interface Sketch extends GridSize {
  /** The lines that start with a tag. */
  tags: readonly Line[];
  /** Why this text cannot be painted on, if so. */
  textOnly?: Text;
}

/** Draws sketches with the game's own models. */
export interface Picture<Drawn> {
  show(sketch: Drawn): void;
  /** Called on every frame; the stage's `focus` is the middle of the view. Returns whether anything still moves. */
  draw(seconds: number): boolean;
}

/**
 * What a game gives the level editor. The text is the only state: every edit maps one text to another, and leaves
 * alone the lines and comments that it has no reason to change. No method throws, whatever the text.
 */
export interface LevelEditing<Drawn extends Sketch = Sketch> {
  /** Spots are the `cells` of a board centred on the origin, or `points` of a floor whose corner is the origin. */
  spots: 'cells' | 'points';
  /** A level to start from, which plays as it is. */
  blank: string;
  /** The first is in hand at the start. */
  brushes: readonly Brush[];
  eraser: Brush;
  fields: readonly Field[];
  sides: { least: number; most: number };
  /** The most of a board that the picture can show at once, if it has a limit. */
  widestView?: GridSize;

  read(source: string): Drawn;
  paint(source: string, brush: Brush, spots: readonly Spot[]): string;
  /** Adds or cuts at the right and the bottom. */
  resize(source: string, size: GridSize): string;
  /** The id of the brush that would have made what is at a spot. */
  brushAt(sketch: Drawn, spot: Spot): string | undefined;
  /** Where to mark a problem on the board. */
  locate(sketch: Drawn, problem: Problem): Spot | undefined;
  createPicture(stage: Stage): Picture<Drawn>;
}
