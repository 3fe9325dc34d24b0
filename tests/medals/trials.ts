import { LevelWatch, rankOf } from '../../src/core/medals';
import { Session } from '../../src/core/session';
import { createRival } from '../../src/games/connect4/bot';
import { builtInLevels } from '../../src/hub/links/editions';
import { standIn } from '../bomberman/stand-in';
import { createSolver } from '../connect4/stand-in';
import { createStandIn as createPilot } from '../invaders/stand-in';
import { createStandIn as createRoller } from '../maze/stand-in';
import { createPerson } from '../snake/person';
import { LOADED, MODES } from '../support/runs';

const STAND_INS = {
  connect4: (seed) => [createSolver(seed), createRival('defence', seed, null)],
  invaders: (seed) => [createPilot(seed)],
  bomberman: (seed) => [standIn(seed)],
  snake: (seed) => [createPerson(seed)],
  maze: (seed) => [createRoller(seed)],
};
const MOST_TICKS = 5 * 60 * 60;
const levels = {};

/** Every game with each of its modes that has medals. */
export const COURSES = MODES.filter(([id, mode]) => LOADED[id].modes[mode].medals);

/** The game's stand-in for a person starts on a level, at the easiest difficulty that can give gold. */
export function tryLevel(id, modeId, level, attempt) {
  const seed = 1000 * (level - 1) + attempt;
  const game = LOADED[id];
  const mode = game.modes[modeId];
  const goals = mode.medals.goals[level - 1];
  const difficulties = Object.keys(game.options.difficulty.values);
  const difficulty = goals.findLast((goal) => goal.difficulty)?.difficulty ?? difficulties[0];
  const options = { mode: modeId, difficulty, level };
  const state = game.rules.start((levels[id] ??= builtInLevels(game)), options, seed);
  const session = new Session(game.rules, state, STAND_INS[id](seed));
  const watch = new LevelWatch(mode, options);
  while (!session.isOver && session.tick < MOST_TICKS) {
    const events = session.step().map(({ event }) => event);
    const cleared = watch.follow(session.state, session.status, events);
    if (cleared) return { rank: rankOf(goals, cleared, difficulties), seconds: cleared.ticks / 60 };
  }
  return { rank: 0, seconds: Infinity };
}
