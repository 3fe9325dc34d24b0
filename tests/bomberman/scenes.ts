import { IDLE, type Command } from '../../src/core/command';
import { standOn } from '../../src/games/bomberman/heroes';
import type { EnemyKind, Power } from '../../src/games/bomberman/level';
import { rules } from '../../src/games/bomberman/rules';
import { NOBODY, type Hero } from '../../src/games/bomberman/state';
import { litBomb } from '../../src/games/bomberman/bombs';
import { rowsOf } from '../support/drawing';
import { Run } from './play';

const PIECES = '.#cB';
const KINDS: Record<string, EnemyKind> = { w: 'wanderer', h: 'chaser', d: 'dodger' };

export class Scene extends Run {
  /** A command for each seat. */
  sendAll(commands: Command[], ticks = 1): this {
    for (let tick = 0; tick < ticks; tick++) rules.step(this.state, commands, (event) => this.events.push(event));
    return this;
  }

  give(power: Power, count = 1): this {
    this.state.heroes[0].powers[power] = count;
    return this;
  }

  /** Stops after the first event of a type. */
  until(type: Run['events'][number]['type'], command = IDLE, most = 10_000): this {
    const before = this.count(type);
    for (let tick = 0; tick < most && this.count(type) === before; tick++) this.send(command);
    return this;
  }

  /** `*` for each burning cell. */
  flames(): string {
    const { grid, fire, clock } = this.state;
    const marks = grid.cells.map((kind, cell) => (fire[cell]! > clock ? '*' : PIECES[kind]!));
    return marks.join(' ').replace(new RegExp(`(.{${grid.width * 2 - 1}}) `, 'g'), '$1\n');
  }
}

/**
 * Exactly what is drawn: `.` free, `#` wall, `c` crate, `B` lit bomb, `X` the exit, `w h d` a wanderer, chaser or
 * dodger, `P` the player, and `2 3 4` rivals, who make it a battle.
 */
export function scene(drawing: string): Scene {
  const rows = rowsOf(drawing);
  const marks = rows.flat();
  const cells = marks.map((mark) => Math.max(0, PIECES.indexOf(mark)));
  const enemies = marks.flatMap((mark, cell) => (KINDS[mark] ? [{ cell, kind: KINDS[mark] }] : []));
  const level = { width: rows[0]!.length, height: rows.length, cells, enemies, powerUps: [], exit: marks.indexOf('X') };
  const players = marks.filter((mark) => 'P234'.includes(mark)).length;
  const mode = players > 1 ? 'battle' : 'campaign';
  const state = rules.start([level], { mode, difficulty: 'medium', level: 1, moves: '', players }, 1);
  state.grid.cells = [...cells];
  state.bombs = cells.flatMap((_, cell) => (marks[cell] === 'B' ? [litBomb(cell, NOBODY, 2)] : []));
  state.heroes.forEach((hero: Hero) => standOn(state.grid, hero, marks.indexOf('P234'[hero.seat]!)));
  return new Scene(state);
}
