import { readdirSync, readFileSync } from 'node:fs';
import { hold, IDLE, press, type Button, type Command } from '../../src/core/command';
import type { Direction } from '../../src/core/grid';
import { levelFormat, type Level } from '../../src/games/bomberman/level';
import { rules } from '../../src/games/bomberman/rules';
import { STRIDE_TICKS, type Difficulty, type Event, type State } from '../../src/games/bomberman/state';
import { rowsOf } from '../support/drawing';

const PIECES = '.#cB';
const HEADINGS = '^>v<';

function sourcesIn(folder: string): string[] {
  const names = readdirSync(`assets/bomberman/${folder}`).filter((name) => name.endsWith('.txt'));
  return names.sort().map((name) => readFileSync(`assets/bomberman/${folder}/${name}`, 'utf8'));
}

export const builtInSources = sourcesIn('.');

export function parsed(source: string): Level {
  const result = levelFormat.parse(source);
  if (!result.ok) throw new Error(result.problems[0]!.cause.en);
  return result.level;
}

export const builtInLevels = builtInSources.map(parsed);
export const campaignLevels = sourcesIn('campaign').map(parsed);
export const battleLevels = sourcesIn('battle').map(parsed);

export function startRun(levels: readonly Level[], seed = 1, difficulty: Difficulty = 'medium', level = 1): State {
  return rules.start(levels, { mode: 'classic', difficulty, level, moves: '' }, seed);
}

export class Run {
  readonly state: State;
  readonly events: Event[] = [];

  constructor(state: State) {
    this.state = state;
  }

  send(command: Command, ticks = 1): this {
    for (let tick = 0; tick < ticks; tick++) rules.step(this.state, [command], (event) => this.events.push(event));
    return this;
  }

  wait(ticks: number): this {
    return this.send(IDLE, ticks);
  }

  /** One tick each. */
  tap(...buttons: Button[]): this {
    for (const button of buttons) this.send(press(button));
    return this;
  }

  /** One whole stride each. */
  walk(...buttons: Button[]): this {
    for (const button of buttons) this.tap(button).wait(STRIDE_TICKS - 1);
    return this;
  }

  keep(button: Button, ticks: number): this {
    return this.tap(button).send(hold(button), ticks - 1);
  }

  count(type: Event['type']): number {
    return this.events.filter((event) => event.type === type).length;
  }

  picture(): string {
    const {
      grid,
      heroes: [hero],
      enemies,
    } = this.state;
    const marks = grid.cells.map((kind) => PIECES[kind]!);
    for (const { cell } of enemies) marks[cell] = 'E';
    marks[hero.cell] = 'P';
    return Array.from({ length: grid.height }, (_, y) =>
      marks.slice(y * grid.width, (y + 1) * grid.width).join(' '),
    ).join('\n');
  }
}

/** `.` free, `#` wall, `c` crate, `B` lit bomb, `P` the player, and `^ > v <` an enemy about to go that way. */
export function play(drawing: string): Run {
  const rows = rowsOf(drawing);
  const marks = rows.flat();
  const cells = marks.map((mark) => Math.max(0, PIECES.indexOf(mark)));
  const state = startRun([{ width: rows[0]!.length, height: rows.length, cells }]);
  state.heroes[0].cell = state.heroes[0].from = marks.indexOf('P');
  state.enemies = marks.flatMap((mark, cell) =>
    HEADINGS.includes(mark) ? [{ cell, from: cell, heading: HEADINGS.indexOf(mark) as Direction }] : [],
  );
  return new Run(state);
}
