import type { Session } from '../core/session';
import type { Tape } from '../core/tape';
import type { Game } from '../sdk/game';
import { levelFragment } from './links/fragments';
import { dailySeed } from './links/daily';
import { textOf } from './level-file';
import type { Playback } from './scenes/replay-scene';
import type { Run } from './scenes/play-scene';
import { usableCameras, type OpenOptions, type Setup } from './links/setup';
import type { OpenWorkbench, Workbench } from './workbench';

/** A level that the player opened. */
export interface OwnLevel {
  name: string;
  level: unknown;
  /** As it was written. */
  source?: string;
  /** Its link's part from the `#`, once worked out. */
  fragment?: string;
}

/** All that a visit starts from. */
export interface Plan {
  id: string;
  game: Game;
  setup: Setup;
  seed: number;
  ownLevel: OwnLevel | null;
  /** For a replay: what is watched, and its session as far as it has been wound. */
  playback?: Playback;
  session?: Session<unknown, unknown>;
  /** For a run that was left and is taken up again. */
  resumed?: { seed: number; state: unknown; tick: number; tapes: readonly Tape[] };
}

/** Completes a plan with what its options imply: a replay's or the day's seed, the editor, a level's link. */
export async function settlePlan(plan: Plan, openWorkbench: OpenWorkbench): Promise<Workbench | null> {
  const { id, game, setup, ownLevel, playback } = plan;
  plan.seed =
    playback?.player.replay.seed ??
    plan.resumed?.seed ??
    (setup.daily ? dailySeed(setup.daily) : (setup.seed ?? plan.seed));
  const workbench = setup.edit ? await openWorkbench(id, game, ownLevel && textOf(game, ownLevel)) : null;
  if (workbench) Object.assign(plan, { game: workbench.game, ownLevel: null });
  if (!playback && !usableCameras(plan.game, setup).includes(setup.camera)) setup.camera = 'default';
  // In the address, a player's own level survives a reload.
  if (ownLevel && !workbench) ownLevel.fragment ??= await levelFragment(id, textOf(game, ownLevel));
  return workbench;
}

/** How the options of a fresh start differ from those of the run before it. */
export function restartOptions(old: Run, changes: OpenOptions | undefined, hasNewLevel: boolean): OpenOptions {
  const { game, setup } = old.visit.plan;
  const isNewMode = changes?.mode !== undefined && changes.mode !== setup.mode;
  return {
    moves: changes && !old.hasStarted ? setup.moves : '',
    paused: old.pause === 'tool' && !changes,
    ...(isNewMode && {
      players: undefined,
      bots: undefined,
      wrap: setup.wrap && game.modesWithWrap?.includes(changes.mode!),
    }),
    ...(hasNewLevel && { daily: '' }),
    ...changes,
  };
}
