import { LANGUAGES, text } from '../../core/text';
import { isFragment } from './fragments';
import { initialDials } from '../../plugins/lecture/parameters';
import type { Hub } from '../scenes/manager';
import { OptionParser } from './option-parser';
import { readLink, writeLink } from './query';
import type { OpenOptions } from './setup';
import { QUALITY_CHOICES } from '../storage/settings';
import { openFragment } from './open';

// Browsers refuse a page that rewrites its address as fast as a slider moves.
const MAX_WRITES = 15;
const WRITE_SPELL_MILLISECONDS = 2000;

function placeOf(search: string, hash: string): string {
  const { game, options } = readLink(search);
  return `${game} ${options.edit} ${hash}`;
}

/** Keeps the address bar and the hub in step, both ways. Each change of game is a step of the browser's history. */
export class Address {
  private readonly hub: Hub;
  /** While the hub follows the address, its corrections must not add steps. */
  private following = 0;
  private recentWrites = 0;

  constructor(hub: Hub) {
    this.hub = hub;
    addEventListener('popstate', () => void this.follow());
  }

  /** Opens what the address names. */
  async follow(): Promise<void> {
    const { values } = this.hub.settings;
    const parameters = new URLSearchParams(location.search);
    const check = new OptionParser();
    values.quality = check.word('quality', parameters.get('quality'), QUALITY_CHOICES, values.quality);
    values.language = check.word('lang', parameters.get('lang'), LANGUAGES, values.language);
    const { game, options } = readLink(location.search);
    this.following++;
    const stop = game ? 0 : check.dials({ tour: options.tour }, initialDials()).tour;
    const teacher = stop > 0 ? await this.hub.summonTeacher() : null;
    const carriesParcel = isFragment(location.hash);
    const opened = carriesParcel
      ? this.followFragment(game, options)
      : (teacher?.showTour(stop) ?? this.hub.enter(game, options, {}));
    for (const complaint of check.complaints) this.hub.messages.add(complaint);
    // The menu is there at once; only its miniatures take time.
    if (this.hub.loading || carriesParcel) await opened;
    this.following--;
  }

  private async followFragment(game: string | null, options: OpenOptions): Promise<void> {
    const { hub } = this;
    await openFragment(hub, location.hash, options).catch((error: unknown) => {
      if (!hub.run && !hub.showcase) void hub.enter(game, options, {});
      hub.messages.addRefusal(text('The link was not opened.', 'Le lien n’a pas été ouvert.'), error);
    });
  }

  update(): void {
    const { run, showcase, loading } = this.hub;
    if (loading || (!run && !showcase)) return;
    const search = writeLink(
      location.search,
      run && { ...run.visit.plan, setup: { ...run.visit.plan.setup, ...run.position } },
    );
    const { playback, ownLevel } = run?.visit.plan ?? {};
    const hash = playback?.fragment ?? ownLevel?.fragment ?? (isFragment(location.hash) ? '' : location.hash);
    if (search === location.search && hash === location.hash) return;
    const isNewPlace = this.following === 0 && placeOf(search, hash) !== placeOf(location.search, location.hash);
    if (!isNewPlace && this.recentWrites >= MAX_WRITES) return;
    if (this.recentWrites++ === 0) {
      setTimeout(() => {
        this.recentWrites = 0;
        this.update();
      }, WRITE_SPELL_MILLISECONDS);
    }
    history[isNewPlace ? 'pushState' : 'replaceState'](null, '', location.pathname + search + hash);
  }

  /** Drops a parameter that the player has overruled in the settings. */
  static forget(parameter: string): void {
    const url = new URL(location.href);
    url.searchParams.delete(parameter);
    history.replaceState(null, '', url);
  }
}
