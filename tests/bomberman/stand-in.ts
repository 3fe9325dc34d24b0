import { IDLE, type Command } from '../../src/core/command';
import { createRandom, randomInt } from '../../src/core/random';
import type { Player } from '../../src/core/rules';
import { createBot } from '../../src/games/bomberman/bot';
import { SKILLS } from '../../src/games/bomberman/bots/skills';
import type { State } from '../../src/games/bomberman/state';

const REACTION_TICKS = 15;

/**
 * Plays as a person might. It sees monsters, rivals and their bombs as they were 250 ms ago, stops to think now and
 * then, and changes keys up to 50 ms late.
 */
export function standIn(seed: number, seat = 0): Player<State> {
  const skill = { ...SKILLS.hard, reaction: REACTION_TICKS, glance: 8, dawdle: 0.06, nerve: 0.7 };
  const bot = createBot(seed, seat, skill);
  const random = createRandom(seed);
  const seen: Pick<State, 'enemies' | 'heroes'>[] = [];
  let held: Command = IDLE;
  let wanted: Command = IDLE;
  let late = 0;

  return (state) => {
    if (state.clock === 0) seen.length = 0;
    seen.push({
      enemies: state.enemies.map((each) => ({ ...each })),
      heroes: state.heroes.map((each) => ({ ...each })),
    });
    const past = seen.length > REACTION_TICKS ? seen.shift()! : seen[0]!;
    if (late === 0) {
      // A person expects a monster to keep walking as it was.
      const enemies = past.enemies.map((each) => ({ ...each, stride: each.stride - REACTION_TICKS }));
      const heroes = past.heroes.map((each) => (each.seat === seat ? state.heroes[seat]! : each));
      wanted = bot({ ...state, enemies, heroes });
      if (wanted === held) return held;
      late = 1 + randomInt(random, 4);
    }
    if (--late > 0) return held;
    held = wanted & 0xff;
    return wanted;
  };
}
