import { LANGUAGES, text } from '../../core/text';
import type { Hub } from '../hub';
import type { Link, Scene } from '../scenes/scene';
import { QUALITY_CHOICES } from '../storage/settings';
import { isFragment } from './fragments';
import { isFramed } from './framed';
import { openFragment } from './open';
import { isOn, OptionParser, type OpenOptions } from './option-parser';
import { readQuery, writeQuery } from './query';

// Browsers refuse a page that rewrites its address as fast as a slider moves.
const MAX_WRITES = 15;
const WRITE_SPELL_MILLISECONDS = 2000;
const NOT_OPENED = text('The link was not opened.', 'Le lien n’a pas été ouvert.');

/** The part of the address from its `?` on, for a view. What belongs to the page and not to a scene is kept. */
export function addressOf({ scenes, viewSchema: { longNames } }: Hub, { parameters, fragment }: Link): string {
  const entries = Object.entries(parameters);
  const [long, short] = [true, false].map((isLong) =>
    Object.fromEntries(entries.filter(([name]) => longNames.includes(name) === isLong)),
  );
  const own = [fragment.slice(1), writeQuery(long!).slice(1)].filter(Boolean).join('&');
  const isForeign = !isFragment(location.hash) && Object.keys(readLong(longNames)).length === 0;
  return writeQuery(short!, location.search, scenes.optionNames) + (own ? `#${own}` : isForeign ? location.hash : '');
}

function readLong(names: readonly string[]): OpenOptions {
  return Object.fromEntries([...new URLSearchParams(location.hash.slice(1))].filter(([name]) => names.includes(name)));
}

/** Drops a parameter that the player has overruled in the settings. */
export function forgetParameter(name: string): void {
  history.replaceState(null, '', location.pathname + writeQuery({}, location.search, [name]) + location.hash);
}

/**
 * Keeps the address bar and the hub in step, both ways. Each change of game or of a lesson's stop is
 * a step of the browser's history, except in a frame, whose history is its host's.
 */
export class Address {
  private readonly hub: Hub;
  /** While the hub follows the address, its corrections must not add steps. */
  private following = 0;
  /** The scene that an address is replacing, and whose link must not be written over it. */
  private outgoing: Scene | null = null;
  private recentWrites = 0;

  constructor(hub: Hub) {
    this.hub = hub;
    hub.changed.listen(() => this.update());
  }

  /** Opens what the address names. */
  async follow(): Promise<void> {
    const { settings, scenes, messages, changed, plugins } = this.hub;
    const { values } = settings;
    const { game, options: short } = readQuery(location.search);
    const options = { ...short, ...readLong(this.hub.viewSchema.longNames) };
    const parser = new OptionParser();
    values.quality = parser.word('quality', options.quality, QUALITY_CHOICES, values.quality);
    values.language = parser.word('lang', options.lang, LANGUAGES, values.language);
    const openQuery = (): Promise<void> => scenes.enter({ game, options });
    this.following++;
    this.outgoing = scenes.current;
    if (!isFragment(location.hash)) await openQuery();
    else {
      await openFragment(this.hub, location.hash, options).catch(async (error: unknown) => {
        if (!scenes.current) await openQuery();
        messages.addRefusal(NOT_OPENED, error);
      });
    }
    messages.addAll(parser.complaints);
    if (this.following === 1) this.outgoing = null;
    changed.flush();
    this.update();
    this.following--;
    for (const source of plugins.sources) if (source.resumes?.()) void plugins.load(source);
  }

  private placeOf(address: string): string {
    const { search, hash } = new URL(address, location.href);
    const { game, options } = readQuery(search);
    return `${game} ${isOn(options.beat)} ${this.hub.plugins.openingNames.map((name) => isOn(options[name]) && options[name])} ${isFragment(hash) && hash.split('&')[0]}`;
  }

  private update(): void {
    const { current, loading } = this.hub.scenes;
    if (loading || !current || current === this.outgoing) return;
    const link = this.hub.plugins.loaded.map((extension) => extension.address?.()).find(Boolean) ?? current.link();
    const address = location.pathname + addressOf(this.hub, link);
    const shown = location.pathname + location.search + location.hash;
    if (address === shown) return;
    const isNewPlace = this.following === 0 && !isFramed() && this.placeOf(address) !== this.placeOf(shown);
    if (!isNewPlace && this.recentWrites >= MAX_WRITES) return;
    if (this.recentWrites++ === 0) {
      setTimeout(() => {
        this.recentWrites = 0;
        this.update();
      }, WRITE_SPELL_MILLISECONDS);
    }
    history[isNewPlace ? 'pushState' : 'replaceState'](null, '', address);
  }
}
