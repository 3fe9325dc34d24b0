import { readdirSync, readFileSync } from 'node:fs';
import { IDLE, press, type Button, type Command } from '../../src/core/command';
import { neighbour, OUTSIDE } from '../../src/core/grid';
import type { Options, Player } from '../../src/core/rules';
import { directionTo } from '../../src/games/snake/board';
import { levelFormat, type Spawn, type Layout } from '../../src/games/snake/level';
import { currentLayout, rules, type SnakeEvent, type SnakeState } from '../../src/games/snake/rules';
import { rowsOf } from '../support/drawing';

const FOLDER = new URL('../../assets/snake/', import.meta.url);
const GROUND = '.#S~U';
const SEGMENTS = 'Habcdefghijk';
const RIVAL_SEGMENTS = 'R123456789';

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

  /** One tick with a command for each seat. */
  sendAll(...commands: Command[]): this {
    rules.step(this.state, commands, (event) => this.events.push(event));
    return this;
  }

  /** Lets players take the seats until the game ends, or for so many ticks. */
  autoplay(players: readonly Player<SnakeState>[], ticks: number): this {
    for (let tick = 0; tick < ticks && this.state.outcome === 'playing'; tick++) {
      this.sendAll(...players.map((player) => player(this.state)));
    }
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
    const { body, heading } = this.state.snakes[0];
    this.state.frog = neighbour(currentLayout(this.state), body[0]!, heading);
    return this.glide(1);
  }

  /** The garden and the snake, without the frog. */
  picture(): string {
    const { cells, width, height } = currentLayout(this.state);
    const [own, rival] = this.state.snakes.map(({ body }) => body);
    const marks = cells.map(
      (ground, cell) => SEGMENTS[own!.indexOf(cell)] ?? RIVAL_SEGMENTS[rival?.indexOf(cell) ?? -1] ?? GROUND[ground],
    );
    return Array.from({ length: height }, (_, y) => marks.slice(y * width, (y + 1) * width).join(' ')).join('\n');
  }
}

/** Starts from a drawing: H is the head, a, b, c… the body in order, F the frog, and # ~ U are obstacles.
 * With a rival, whose head is R and body 1, 2, 3…, it is a duel already under way. */
export function play(drawing: string, options: Partial<Options> = {}, seed = 1): Garden {
  const rows = rowsOf(drawing);
  const marks = rows.flat();
  const size = { width: rows[0]!.length, height: rows.length };
  const cells = marks.map((mark) => Math.max(0, GROUND.indexOf(mark)));
  const spawn = (segments: string): Spawn => {
    const body = [...segments].map((mark) => marks.indexOf(mark)).filter((cell) => cell !== -1);
    return { body, heading: directionTo({ ...size, cells }, body[1]!, body[0]!) };
  };
  const layout = { ...size, cells, ...spawn(SEGMENTS) };
  const isDuel = marks.includes('R');
  const garden = new Garden([layout], isDuel ? { mode: 'duel', ...options } : options, seed);
  if (isDuel) {
    const { state } = garden;
    state.layouts = [{ ...layout, wrap: options.wrap, rival: spawn(RIVAL_SEGMENTS) }];
    Object.assign(state.snakes[0]!, spawn(SEGMENTS));
    Object.assign(state.snakes[1]!, spawn(RIVAL_SEGMENTS));
    Object.assign(state, { phase: 'moving', frog: OUTSIDE });
  }
  if (marks.indexOf('F') !== OUTSIDE) garden.state.frog = marks.indexOf('F');
  return garden;
}
