import type { Replay } from '../core/replay';
import { text } from '../core/text';
import { packReplay } from '../sharing/formats';
import { toCode } from '../sharing/parcel';
import type { Hub } from './hub';
import { optionsOf } from './setup';
import type { Run } from './run';
import { TABLE_LENGTH, tableOf } from './scores';

const NO_ROOM = text(
  'The score is stored, but not its replay: save that as a file, or delete older replays while you watch them.',
  'Le score est enregistré, mais pas sa rediffusion : enregistrez-la dans un fichier, ou supprimez-en d’anciennes.',
);

/** The run up to its end, or up to now. */
export function replayOf({ visit }: Run, name: string): Replay {
  const { plan, session } = visit;
  if (plan.playback) return plan.playback.reel.replay;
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

function saveMoves({ settings }: Hub, run: Run): void {
  const { session, plan } = run.visit;
  if (run.savedMoves === null && (run.moves === plan.setup.moves || session.isOver)) return;
  const unfinished = session.isOver ? '' : run.moves;
  if (unfinished !== run.savedMoves) settings.saveGame(plan.id, plan.setup, unfinished);
  run.savedMoves = unfinished;
}

function saveProgress({ library }: Hub, run: Run): void {
  const { id, game, setup, ownLevel } = run.visit.plan;
  const level = Math.min(game.levelOf?.(run.visit.session.state) ?? 1, game.lastLevel(setup.mode));
  if (level <= run.levelReached || setup.autoplay || ownLevel) return;
  run.levelReached = level;
  // A link may open any level, but opens none of those before it.
  if (setup.level <= library.progress(id, setup.mode)) library.reach(id, setup.mode, level);
}

function enterScore(hub: Hub, run: Run): void {
  const { scores, library, settings } = hub;
  const { plan, session } = run.visit;
  const table = tableOf(plan.setup);
  const last = scores.table(plan.id, table)[TABLE_LENGTH - 1];
  const { name } = settings.values;
  const entry = (run.entry = scores.enter(plan.id, table, session.status.score, name, Date.now()));
  if (!entry) return;
  if (last) library.removeReplay(last.id);
  void packReplay(replayOf(run, name))
    .then(toCode)
    .then((code) => (library.saveReplay(entry.id, code) ? hub.onChange() : hub.messages.add(NO_ROOM)))
    .catch((error: unknown) => hub.messages.addRefusal(text('No replay was stored.', 'Pas de rediffusion.'), error));
}

/** Stores what a run has earned so far: its position, its progress and, at its end, its score with the replay. */
export function keepBooks(hub: Hub, run: Run): void {
  if (run.visit.plan.playback || run.workbench) return;
  saveMoves(hub, run);
  saveProgress(hub, run);
  if (!run.visit.session.isOver || run.entry !== undefined) return;
  run.entry = null;
  if (run.isRanked) enterScore(hub, run);
}
