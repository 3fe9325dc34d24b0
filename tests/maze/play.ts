import { readdirSync, readFileSync } from 'node:fs';
import { hold, IDLE, pointAt, press, type Button, type Command } from '../../src/core/command';
import type { Player } from '../../src/core/rules';
import { targetValue } from '../../src/games/maze/commands';
import { levelFormat } from '../../src/games/maze/level';
import { rules, type Difficulty } from '../../src/games/maze/rules';
import type { Event, Level, State } from '../../src/games/maze/state';

const folder = new URL('../../assets/maze/', import.meta.url);
export const builtInSources = readdirSync(folder)
  .sort()
  .map((name) => readFileSync(new URL(name, folder), 'utf8'));

export function parsed(source: string): Level {
  const result = levelFormat.parse(source);
  if (!result.ok) throw new Error(`line ${result.problems[0]!.line}: ${result.problems[0]!.cause.en}`);
  return result.level;
}

export const builtInLevels = builtInSources.map(parsed);

export function mapOf(width: number, height: number, isBlocked: (x: number, y: number) => boolean): string {
  const row = (y: number): string => Array.from({ length: width }, (_, x) => (isBlocked(x, y) ? '@' : '.')).join('');
  const rows = Array.from({ length: height }, (_, y) => row(y));
  return `type octile\nheight ${height}\nwidth ${width}\nmap\n${rows.join('\n')}\n`;
}

export class Run {
  readonly state: State;
  readonly events: Event[] = [];

  constructor(levels: readonly Level[], seed = 1, difficulty: Difficulty = 'medium', level = 1) {
    this.state = rules.start(levels, { mode: 'classic', difficulty, level, moves: '' }, seed);
  }

  send(command: Command, ticks = 1): this {
    for (let tick = 0; tick < ticks; tick++) rules.step(this.state, [command], (event) => this.events.push(event));
    return this;
  }

  wait(ticks: number): this {
    return this.send(IDLE, ticks);
  }

  hold(button: Button, ticks: number): this {
    return this.send(hold(button), ticks);
  }

  space(): this {
    return this.send(press('action'));
  }

  click(x: number, y: number): this {
    return this.send(press('action') + pointAt(targetValue(x, y)));
  }

  /** Plays until the next event of a type, the end of the game or the limit. */
  until(type: Event['type'], player: Player<State> = () => IDLE, limit = 10_000): this {
    const before = this.count(type);
    for (let tick = 0; tick < limit && this.count(type) === before; tick++) {
      if (rules.status(this.state).outcome !== 'playing') break;
      this.send(player(this.state));
    }
    return this;
  }

  count(type: Event['type']): number {
    return this.events.reduce((sum, event) => sum + Number(event.type === type), 0);
  }
}

/** A 20 × 20 level with these items, parted by slashes, and a bonus out of the way; past its first tick. */
export function play(items: string): Run {
  return new Run([parsed(`size 20 20\nbonus 19.5 19.5\n${items.replaceAll('/', '\n')}`)]).wait(1);
}
