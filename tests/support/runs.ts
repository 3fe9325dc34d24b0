import { BUTTONS } from '../../src/core/command';
import { createRandom, randomInt } from '../../src/core/random';
import { startSession } from '../../src/hub/scenes/simulation';
import { Tape } from '../../src/core/tape';
import { games as GAMES } from '../../src/games';
import { openReplay } from '../../src/hub/links/editions';
import { OptionParser } from '../../src/hub/links/option-parser';
import { parseSetup } from '../../src/hub/links/setup';
import { Seat } from '../../src/hub/input/seat';

export const LOADED = Object.fromEntries(
  await Promise.all(Object.entries(GAMES).map(async ([id, load]) => [id, (await load()).default])),
);

/** Every game with each of its modes. */
export const MODES = Object.entries(LOADED).flatMap(([id, game]) => Object.keys(game.modes).map((mode) => [id, mode]));

/** A busy person: about this many keys a second go down, and each comes up again. */
export function masher(seed, pressesPerSecond = 5) {
  const random = createRandom(seed);
  const seat = new Seat({ steering: 'board' }, () => ({ quarterTurns: 0, isBehind: false }));
  const releases = new Map();
  let tick = 0;
  return () => {
    tick++;
    for (const [button, due] of releases) if (due === tick) seat.up(button);
    if (randomInt(random, 60) < pressesPerSecond) {
      const button = BUTTONS[randomInt(random, 5)];
      seat.down(button, button);
      releases.set(button, tick + 4 + randomInt(random, 24));
    }
    return seat.next();
  };
}

/** A session with no screen, whose people are bots unless `person` says otherwise. */
export function startRun(game, asked, seed, person = (seat) => game.bot(seed, seat), levels = undefined) {
  const { options } = parseSetup(game, asked, new OptionParser());
  const people = Array.from({ length: options.players }, (_, seat) => person(seat));
  return startSession(game, people, { options, seed, signal: new AbortController().signal, unattended: true }, levels);
}

/** Plays a game without a screen until it ends or the ticks run out, and returns its replay and its last state. */
export function record(id, asked, seed, ticks, person = (seat) => LOADED[id].bot(seed, seat)) {
  const game = LOADED[id];
  const session = startRun(game, asked, seed, person);
  const { options } = parseSetup(game, asked, new OptionParser());
  const tapes = session.players.map(() => new Tape());
  while (session.tick < ticks && !session.isOver) {
    session.step();
    tapes.forEach((tape, seat) => tape.record(session.tick - 1, session.commands[seat]));
  }
  const { tick: length, status: end, state } = session;
  return {
    replay: { game: id, rules: game.rules.version, options, seed, level: null, length, tapes, end, name: '' },
    state,
  };
}

export function playBack(replay, tick = replay.length, player = openReplay(LOADED[replay.game], replay)) {
  const session = player.sessionBefore(tick);
  player.wind(session, tick);
  return session;
}
