import { startRun } from '../support/runs';

/** Plays one level with a bot on every seat. */
export function playLevel(game, level, asked, seed, ticks) {
  const session = startRun(game, asked, seed, undefined, [level]);
  while (session.tick < ticks && !session.isOver)
    for (const { event } of session.step()) game.notice?.(event, session.state);
  return session;
}
