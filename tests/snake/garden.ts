import { readdirSync, readFileSync } from 'node:fs';
import { IDLE, press, type Button, type Command } from '../../src/core/command';
import { DIRECTIONS, neighbour, OUTSIDE } from '../../src/core/grid';
import type { Options } from '../../src/core/rules';
import { levelFormat, type Layout } from '../../src/games/snake/level';
import { currentLayout, rules, type SnakeEvent, type SnakeState } from '../../src/games/snake/rules';
import { rowsOf } from '../support/drawing';

const FOLDER = new URL('../../assets/snake/', import.meta.url);
const GROUND = '.#S~U';
const SEGMENTS = 'Habcdefghijk';

export function parsed(source: string): Layout {
  const result = levelFormat.parse(source);
  if (!result.ok) throw new Error(result.problems[0]!.cause.en);
  return result.level;
}

export const BUILT_IN = readdirSync(FOLDER)
  .sort()
  .map((name) => parsed(readFileSync(new URL(name, FOLDER), 'utf8')));

export class Garden {
  readonly state: SnakeState;
  readonly events: SnakeEvent[] = [];

  constructor(levels: readonly Layout[], options: Partial<Options> = {}, seed = 1) {
    this.state = rules.start(levels, { mode: 'classic', difficulty: 'medium', level: 1, moves: '', ...options }, seed);
  }

  send(command: Command, ticks = 1): this {
    for (let tick = 0; tick < ticks; tick++) rules.step(this.state, [command], (event) => this.events.push(event));
    return this;
  }

  press(...buttons: Button[]): this {
    for (const button of buttons) this.send(press(button));
    return this;
  }

  wait(ticks: number): this {
    return this.send(IDLE, ticks);
  }

  glide(cells: number): this {
    return this.wait(cells * this.state.ticksPerMove);
  }

  /** Puts the frog in front of the snake and waits for the meal. */
  feed(): this {
    const { body, heading } = this.state.snake;
    this.state.frog = neighbour(currentLayout(this.state), body[0]!, heading);
    return this.glide(1);
  }

  /** The garden and the snake, without the frog. */
  picture(): string {
    const { cells, width, height } = currentLayout(this.state);
    const marks = cells.map((ground, cell) => SEGMENTS[this.state.snake.body.indexOf(cell)] ?? GROUND[ground]);
    return Array.from({ length: height }, (_, y) => marks.slice(y * width, (y + 1) * width).join(' ')).join('\n');
  }
}

/** Starts from a drawing: H is the head, a, b, c… the body in order, F the frog, and # ~ U are obstacles. */
export function play(drawing: string, options: Partial<Options> = {}, seed = 1): Garden {
  const rows = rowsOf(drawing);
  const marks = rows.flat();
  const size = { width: rows[0]!.length, height: rows.length };
  const body = [...SEGMENTS].map((mark) => marks.indexOf(mark)).filter((cell) => cell !== -1);
  const heading = DIRECTIONS.find((direction) => neighbour(size, body[1]!, direction) === body[0])!;
  const cells = marks.map((mark) => Math.max(0, GROUND.indexOf(mark)));
  const garden = new Garden([{ ...size, cells, body, heading }], options, seed);
  if (marks.indexOf('F') !== OUTSIDE) garden.state.frog = marks.indexOf('F');
  return garden;
}
