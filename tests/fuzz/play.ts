import { Session } from '../../src/core/session';
import { OptionParser } from '../../src/hub/links/option-parser';
import { optionsOf, resolveSetup } from '../../src/hub/links/setup';

/** Plays one level with a bot on every seat. */
export function playLevel(game, level, asked, seed, ticks) {
  const options = optionsOf(resolveSetup(game, asked, undefined, new OptionParser()));
  const rivals = game.rivals?.({ options, seed, signal: new AbortController().signal, unattended: true }) ?? [];
  const people = Array.from({ length: options.players }, (_, seat) => game.bot(seed, seat));
  const session = new Session(game.rules, game.rules.start([level], options, seed), [...people, ...rivals]);
  while (session.tick < ticks && !session.isOver) session.step((event) => game.notice?.(event, session.state));
  return session;
}
