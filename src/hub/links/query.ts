import type { Game } from '../../sdk/game';
import { DIAL_NAMES, turnedDials } from '../../plugins/lecture/parameters';
import { defaultTheme, isUsualParty, type OpenOptions, type Setup } from './setup';

// Programs import these from here.
export { OptionParser } from './option-parser';
export { resolveSetup, type OpenOptions, type Setup } from './setup';

const OPTION_NAMES = [
  'mode',
  'difficulty',
  'level',
  'seed',
  'camera',
  'lens',
  'moves',
  'autoplay',
  'players',
  'bots',
  'wrap',
  'theme',
  'daily',
  'edit',
  ...DIAL_NAMES,
] as const;

export function readLink(search: string): { game: string | null; options: OpenOptions } {
  const parameters = new URLSearchParams(search);
  const given = OPTION_NAMES.filter((name) => parameters.get(name)).map((name) => [name, parameters.get(name)]);
  return { game: parameters.get('game') || null, options: Object.fromEntries(given) };
}

/** The query string for a view. Parameters that belong to the page and not to a game are kept from `search`. */
export function writeLink(search: string, view: { id: string; game: Game; setup: Setup } | null): string {
  const parameters = new URLSearchParams();
  if (view) {
    const { id, game, setup } = view;
    // The opener's remembered choice would apply otherwise, so a mode or difficulty is named even at its default.
    const offers = (choices: object): boolean => Object.keys(choices).length > 1;
    const values = {
      game: id,
      mode: offers(game.modes) && setup.mode,
      difficulty: offers(game.difficulties) && setup.difficulty,
      level: setup.level > 1 && setup.level,
      seed: setup.seed ?? false,
      camera: setup.camera !== 'default' && setup.camera,
      lens: setup.lens !== 'solid' && setup.lens,
      moves: setup.moves || false,
      autoplay: setup.autoplay && 1,
      players: !isUsualParty(game, setup) && setup.players,
      bots: !isUsualParty(game, setup) && setup.bots,
      wrap: setup.wrap && 1,
      theme: setup.theme !== defaultTheme(game) && setup.theme,
      daily: setup.daily || false,
      edit: setup.edit && 1,
    };
    for (const [name, value] of Object.entries(values)) if (value !== false) parameters.set(name, String(value));
    for (const name of turnedDials(setup.dials)) {
      const value = setup.dials[name];
      parameters.set(name, String(typeof value === 'string' ? value : Number(Number(value).toFixed(3))));
    }
  }
  for (const [name, value] of new URLSearchParams(search)) {
    if (name !== 'game' && !(OPTION_NAMES as readonly string[]).includes(name)) parameters.append(name, value);
  }
  return parameters.size > 0 ? `?${parameters}` : '';
}
