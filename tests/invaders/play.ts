import type { Command } from '../../src/core/command';
import { createBot } from '../../src/games/invaders/bot';
import type { ModeId } from '../../src/games/invaders/modes';
import { rules } from '../../src/games/invaders/rules';
import { createMover, type Enemy, type Event, type Power, type State } from '../../src/games/invaders/state';
import type { Difficulty } from '../../src/games/invaders/tuning';

export class Run {
  readonly state: State;
  readonly events: Event[] = [];
  tick = 0;

  constructor(difficulty: Difficulty = 'medium', level = 1, seed = 1, mode: ModeId = 'classic') {
    this.state = rules.start([], { mode, difficulty, level, moves: '' }, seed);
  }

  get alive(): Enemy[] {
    return this.state.enemies.filter(({ health }) => health > 0);
  }

  get brokenPieces(): number {
    return this.state.pieces.filter(({ intact }) => !intact).length;
  }

  count(type: Event['type']): number {
    return this.events.filter((event) => event.type === type).length;
  }

  wait(ticks: number, ...commands: Command[]): this {
    for (let tick = 0; tick < ticks; tick++) rules.step(this.state, commands, (event) => this.events.push(event));
    this.tick += ticks;
    return this;
  }

  until(type: Event['type']): this {
    const before = this.count(type);
    const limit = this.tick + 20_000;
    while (this.count(type) === before) if (this.wait(1).tick > limit) throw new Error(`${type} never happened`);
    return this;
  }

  autoplay(seed: number, ticks: number): this {
    const bot = createBot(seed);
    while (this.tick < ticks && this.state.outcome === 'playing') this.wait(1, bot(this.state));
    return this;
  }

  withoutBombs(): this {
    this.state.formation.bombTicks = Infinity;
    return this;
  }

  /** A formation that neither moves nor attacks. */
  becalmed(): this {
    this.state.formation.diveTicks = Infinity;
    this.state.tuning.marchSpeed = 0;
    return this.withoutBombs();
  }

  keepOnly(...indices: number[]): this {
    this.state.enemies.forEach((enemy, index) => {
      if (!indices.includes(index)) enemy.health = 0;
    });
    return this;
  }

  bolt(x: number, z: number, speed = this.state.tuning.boltSpeed): this {
    this.state.bolts.push({ ...createMover(x, z), velocity: -speed });
    return this;
  }

  bomb(x: number, z: number, speed = this.state.tuning.bombSpeed): this {
    this.state.bombs.push({ ...createMover(x, z), velocity: speed });
    return this;
  }

  /** Has the first fighter catch a capsule. */
  give(power: Power): this {
    const { x, z } = this.state.fighters[0]!;
    this.state.capsules.push({ ...createMover(x, z), power, fromZ: z });
    return this.wait(1);
  }

  bombFighter(): this {
    return this.bomb(this.state.fighters[0]!.x, this.state.fighters[0]!.z - 1).wait(1);
  }

  /** The leftmost shield, as the player sees it. */
  shield(): string {
    const pieces = this.state.pieces.filter(({ x }) => x < -6);
    const sorted = (values: number[]): number[] => [...new Set(values)].sort((a, b) => a - b);
    const mark = (x: number, z: number): string => (pieces.some((p) => p.intact && p.x === x && p.z === z) ? '#' : '.');
    const xs = sorted(pieces.map(({ x }) => x));
    return sorted(pieces.map(({ z }) => z))
      .map((z) => xs.map((x) => mark(x, z)).join(''))
      .join('\n');
  }
}

export function picture(drawing: string): string {
  return drawing.trim().replaceAll(' ', '');
}
