import type { Replay } from '../../core/replay';
import { text } from '../../core/text';
import { packReplay } from '../links/formats';
import { toCode } from '../links/packing';
import type { Hub } from './manager';
import type { Run } from './play-scene';
import { isSamePosition } from '../storage/saved-games';
import { tableOf } from '../storage/scores';
import { optionsOf } from '../links/setup';

/** The run up to its end, or up to now. */
export function replayOf({ visit }: Run, name: string): Replay {
  const { plan, session } = visit;
  if (plan.playback) return plan.playback.player.replay;
  const length = session.tick - Math.max(0, visit.ticksSinceEnd - 1);
  return {
    game: plan.id,
    rules: plan.game.rules.version,
    options: optionsOf(plan.setup),
    seed: plan.seed,
    level: plan.ownLevel && { name: plan.ownLevel.name, source: plan.game.levels!.format.print(plan.ownLevel.level) },
    length: Math.max(0, length),
    tapes: visit.tapes.map((tape) => tape.cut(length)),
    end: session.status,
    name,
  };
}

function saveMoves({ savedGames }: Hub, run: Run): void {
  const { session, plan } = run.visit;
  const { id, setup } = plan;
  if (run.saved === undefined) {
    if (run.position.moves === setup.moves) return;
    run.saved = savedGames.list(id).find((saved) => isSamePosition(saved, setup)) ?? null;
  }
  const moves = session.isOver ? '' : run.position.moves;
  if (moves !== (run.saved?.moves ?? '')) run.saved = savedGames.save(id, run.saved, { ...setup, moves });
}

function saveProgress({ library }: Hub, run: Run): void {
  const { id, game, setup, ownLevel } = run.visit.plan;
  const level = game.levelOf?.(run.visit.session.state) ?? 1;
  // A link may open any level, but only clearing one counts.
  if (level <= Math.max(setup.level, run.levelReached) || setup.autoplay || ownLevel) return;
  run.levelReached = level;
  library.reach(id, setup.mode, Math.min(level, game.lastLevel(setup.mode)));
}

function enterScore(hub: Hub, run: Run): void {
  const { scores, settings, messages } = hub;
  const { plan, session } = run.visit;
  const { name } = settings.values;
  const entry = (run.entry = scores.enter(plan.id, tableOf(plan.setup), session.status.score, name, Date.now()));
  if (!entry) return;
  void packReplay(replayOf(run, name))
    .then(toCode)
    .then((code) => scores.saveReplay(entry.id, code))
    .catch((error: unknown) => messages.addRefusal(text('No replay was stored.', 'Pas de rediffusion.'), error));
}

/** Stores what a run has earned so far: its position, its progress and, at each end, its score with the replay. */
export function keepBooks(hub: Hub, run: Run): void {
  if (run.visit.plan.playback || run.workbench) return;
  saveMoves(hub, run);
  saveProgress(hub, run);
  // An end can be undone, and the next one is a result of its own.
  if (!run.visit.session.isOver) run.entry = undefined;
  else if (run.entry === undefined) {
    run.entry = null;
    if (run.isRanked) enterScore(hub, run);
  }
}
