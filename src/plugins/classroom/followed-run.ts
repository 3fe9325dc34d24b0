import { Refusal } from '../../core/refusal';
import { MAX_REPLAY_TICKS, type ReplayPlayer } from '../../core/replay';
import type { Options } from '../../core/rules';
import type { Session } from '../../core/session';
import { Tape } from '../../core/tape';
import { text } from '../../core/text';
import { openReplay, parseOwnLevel } from '../../hub/links/editions';
import type { Setup } from '../../hub/links/setup';
import type { RunPlan } from '../../hub/scenes/game-scene';
import type { Services } from '../../hub/scenes/scene';
import type { Lecture, ShownRun } from '../../rooms/lecture';
import type { Game } from '../../sdk/game';

const WIND_TICKS = 30;
const WIND_MILLISECONDS = 25;
const NO_SUCH_GAME = text(
  'The lecturer shows a game that this arcade does not have.',
  'L’enseignant montre un jeu absent de cette arcade.',
);
const OTHER_VERSION = text(
  'The lecturer has another version of this game’s rules. Both of you should reload the page.',
  'L’enseignant a une autre version des règles de ce jeu. Rechargez la page tous les deux.',
);

/** A replay that is still being written. It outlives the scenes that show it, since a seek replaces them. */
export class FollowedRun {
  readonly plan: RunPlan;
  readonly player: ReplayPlayer;
  /** Where the lecturer is. */
  tick = 0;
  /** The commands of every tick before this one have come. */
  knownTicks = 0;
  /** False once the student has broken away. */
  isFollowed = true;

  private constructor(game: Game, { game: id, rules, options, seed, level, seats }: ShownRun) {
    this.player = openReplay(game, {
      game: id,
      rules,
      options: options as Options,
      seed,
      level,
      length: MAX_REPLAY_TICKS,
      tapes: Array.from({ length: seats }, () => new Tape()),
      end: { score: 0, lives: 0, outcome: 'playing' },
      name: '',
    });
    const setup = { options: this.player.replay.options as Setup['options'], seed: null, autoplay: false, daily: '' };
    const ownLevel = level && { ...level, level: parseOwnLevel(game, level.source) };
    this.plan = { id, game, setup, seed, ownLevel, fragment: '' };
  }

  /** Rejects with a `Refusal` if this page cannot play it. */
  static async open({ games }: Services, shown: ShownRun): Promise<FollowedRun> {
    if (!games.ids.includes(shown.game)) throw new Refusal(NO_SUCH_GAME);
    const game = await games.load(shown.game);
    if (shown.version !== game.rules.version) throw new Refusal(OTHER_VERSION);
    return new FollowedRun(game, shown);
  }

  take({ tapes, moment }: Lecture): void {
    this.player.replay.tapes.forEach(({ ticks, commands }, seat) => {
      ticks.push(...tapes[seat]!.ticks.slice(ticks.length));
      commands.push(...tapes[seat]!.commands.slice(commands.length));
    });
    this.tick = moment.tick;
    this.knownTicks = Math.max(this.knownTicks, moment.tick);
  }

  /** The page answers meanwhile. It stops short once the session is no longer wanted. */
  async sessionAt(tick: number, isWanted: () => boolean): Promise<Session> {
    const session = this.player.sessionBefore(tick);
    for (let since = performance.now(); session.tick < tick && isWanted();) {
      this.player.wind(session, Math.min(tick, session.tick + WIND_TICKS));
      if (performance.now() - since < WIND_MILLISECONDS) continue;
      await new Promise((resume) => setTimeout(resume));
      since = performance.now();
    }
    return session;
  }
}
