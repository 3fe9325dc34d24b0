import { OptionParser } from '../../../src/hub/links/option-parser';
import { parseSetup } from '../../../src/hub/links/setup';
import { RoomClient } from '../../../src/plugins/online/client/room-client';
import { MatchKeeper } from '../../../src/plugins/online/match/match-keeper';
import { describeMatch } from '../../../src/plugins/online/match/match-plan';
import { LOADED } from '../../support/runs';

export const ONLINE_MODES = Object.entries(LOADED).flatMap(([id, { modes }]) =>
  Object.entries(modes).flatMap(([mode, { party }]) => (party ? [[id, mode]] : [])),
);

export const tokenOf = (number) => number.toString(16).padStart(24, '0');

export function setupFor(id, asked, game = LOADED[id]) {
  return describeMatch(id, game, parseSetup(game, asked, new OptionParser()), null);
}

/** What a tab does in a room, less the screen. `person(page)` gives what plays its seat. Call `frame` as time passes. */
export function createPage(transport, token, destination, { person, games = LOADED } = {}) {
  const client = new RoomClient(transport, { token, name: '' }, destination);
  const keeper = new MatchKeeper(client);
  const page = {
    client,
    isHidden: false,
    /** Those that a view would have been given, and those that were confirmed. */
    played: [],
    confirmed: [],
    get player() {
      return keeper.player;
    },
    frame: () => (page.isHidden ? page.player?.stayAway() : page.player?.update()),
  };
  client.onChange = (entries) => {
    const before = keeper.player;
    keeper.follow(games[client.room.setup.game], entries === null);
    if (!keeper.player || keeper.player === before) return;
    if (person) keeper.player.person = person(page);
    keeper.player.listener = {
      shown: (events) => page.played.push(...events),
      confirmed: (events) => page.confirmed.push(...events),
    };
  };
  return page;
}
