import { LevelWatch, rankOf, type Clearing } from '../../core/medals';
import type { Session } from '../../core/session';
import type { Sound } from '../../stage/sound';
import { readTable, tableOf } from '../storage/scores';
import type { RunPlan } from './game-scene';
import type { Services } from './scene';

/** A level that a run has cleared, with the medal that this deserved. */
export interface Award extends Clearing {
  level: number;
  rank: number;
  /** What it bettered: the level's medal, or only its time. */
  news: 'medal' | 'time' | null;
}

/** One note for each star. It waits for the game's own fanfare. */
const chime = (rank: number): Sound =>
  [1047, 1319, 1568]
    .slice(0, rank)
    .map((from, at) => ({ wave: 'triangle', from, seconds: 0.4, volume: 0.16, delay: 0.7 + at * 0.16 }));

/** Whether a run is on built-in levels under the usual rules, which the medals' goals were measured for. */
export function offersMedals({ game, setup, ownLevel }: RunPlan): boolean {
  const isUsual = readTable(tableOf(game, setup)).options.every(([name]) => name === 'difficulty');
  return isUsual && !ownLevel && game.modes[setup.options.mode]!.medals !== undefined;
}

/** Gives a person's run its medals, level by level. */
export class Awards {
  readonly list: Award[] = [];
  /** It has cleared a level, but with help. */
  wasRefused = false;
  private readonly hub: Services;
  private readonly plan: RunPlan;
  private readonly watch: LevelWatch;

  constructor(hub: Services, plan: RunPlan) {
    const { options } = plan.setup;
    this.hub = hub;
    this.plan = plan;
    this.watch = new LevelWatch(plan.game.modes[options.mode]!, options);
  }

  /** The level in play. */
  get level(): number {
    return this.watch.level;
  }

  update({ state, status }: Session, events: readonly unknown[], run: { readonly isRanked: boolean }): void {
    const cleared = this.watch.follow(state, status, events);
    if (!cleared || !offersMedals(this.plan)) return;
    const { medals, speaker, changed } = this.hub;
    const { id, game, setup } = this.plan;
    const { mode } = setup.options;
    const { level, ...clearing } = cleared;
    const goals = game.modes[mode]!.medals!.goals[level - 1];
    if (!goals) return;
    if (!run.isRanked) return void (this.wasRefused = true);

    const option = game.options?.difficulty;
    const rank = rankOf(goals, clearing, option?.kind === 'choice' ? Object.keys(option.values) : []);
    const isNewMedal = rank > (medals.best(id, mode, level)?.rank ?? 0);
    const isBetter = medals.earn(id, mode, level, { ...clearing, rank, at: Date.now() });
    this.list.push({ ...cleared, rank, news: isNewMedal ? 'medal' : isBetter ? 'time' : null });
    if (isNewMedal) speaker.play(chime(rank));
    changed.notify();
  }
}
