import { createRandom, randomBetween } from '../../src/core/random';
import type { Player } from '../../src/core/rules';
import { Tape } from '../../src/core/tape';
import type { ModeId } from '../../src/games/invaders/modes';
import { createPilot } from '../../src/games/invaders/pilot';
import { rules } from '../../src/games/invaders/rules';
import type { State } from '../../src/games/invaders/state';
import type { Difficulty } from '../../src/games/invaders/tuning';

export const REACTION_TICKS = 15;
/** How far it may misjudge its own place: most of a wing. */
const SLIP = 0.55;
const SLIP_TICKS = 40;

/** A stand-in for a person: it sees nothing until it is 250 ms old, and is never quite sure where its fighter is. */
export function createStandIn(seed: number, seat = 0): Player<State> {
  const pilot = createPilot(seed, seat);
  const random = createRandom(seed * 31 + seat);
  const firstSeen = new WeakMap<object, number>();
  let tick = 0;
  let slip = 0;

  function isNoticed(thing: object): boolean {
    if (!firstSeen.has(thing)) firstSeen.set(thing, tick);
    return tick - firstSeen.get(thing)! >= REACTION_TICKS;
  }
  const noticed = <Thing extends object>(thing: Thing | null): Thing | null =>
    thing && isNoticed(thing) ? thing : null;

  return (state) => {
    if (tick++ % SLIP_TICKS === 0) slip = randomBetween(random, -SLIP, SLIP);
    return pilot({
      ...state,
      fighters: state.fighters.map((fighter, at) => (at === seat ? { ...fighter, x: fighter.x + slip } : fighter)),
      bombs: state.bombs.filter(isNoticed),
      capsules: state.capsules.filter(isNoticed),
      enemies: state.enemies.map((enemy) => (enemy.dive ? { ...enemy, dive: noticed(enemy.dive) } : enemy)),
      bonusShip: noticed(state.bonusShip),
      boss: state.boss && { ...state.boss, attack: noticed(state.boss.attack) },
    });
  };
}

export interface Trial {
  mode: ModeId;
  difficulty: Difficulty;
  seed: number;
  level?: number;
  /** It stops after this many ticks, or on reaching this wave. */
  ticks?: number;
  wave?: number;
}

/** Plays one game with the same kind of player in every seat. */
export function playOut(trial: Trial, createPlayer: (seed: number, seat: number) => Player<State> = createStandIn) {
  const { mode, difficulty, seed, level = 1, ticks = Infinity, wave = Infinity } = trial;
  const state = rules.start([], { mode, difficulty, level, moves: '' }, seed);
  const players = state.fighters.map((_, seat) => createPlayer(seed, seat));
  const tapes = players.map(() => new Tape());
  let tick = 0;
  for (; tick < ticks && state.wave < wave && state.outcome === 'playing'; tick++) {
    const commands = players.map((player) => player(state));
    commands.forEach((command, seat) => tapes[seat]!.record(tick, command));
    rules.step(state, commands, () => {});
  }
  const seconds = tick / 60;
  return { state, seconds, entriesASecond: Math.max(...tapes.map((tape) => tape.ticks.length)) / seconds };
}
