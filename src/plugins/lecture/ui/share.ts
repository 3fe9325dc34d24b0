import { text } from '../../../core/text';
import { replayOf } from '../../../hub/scenes/auto-save';
import { PARAMETERS } from '../parameters';
import { writeLink } from '../../../hub/links/query';
import { replayFragment } from '../../../hub/links/fragments';
import { copyLink } from '../../../ui/copy-link';
import { download } from '../../../ui/download';
import type { Ui } from '../../../ui/ui';
import type { LectureTools } from '../tools';

const TOO_LATE = text(
  'A link holds the first ten minutes of a game, and 100 kB, at most. This one opens at the start.',
  'Un lien contient au plus les dix premières minutes d’une partie, et 100 ko. Celui-ci s’ouvre au début.',
);

/** The whole set-up, and the very tick of a pause. A person's game is played again to it from a replay in the link. */
async function linkTo({ hub }: Ui, { run, dials, edits }: LectureTools): Promise<string> {
  const { plan, session } = run.visit;
  const setup = { ...plan.setup, seed: plan.seed, ...run.position, dials: { ...dials, edits: edits.print(), tick: 0 } };
  const link = (tick: number, hash = location.hash): string => {
    setup.dials.tick = tick;
    return new URL(writeLink(location.search, { ...plan, setup }) + hash, location.href).href;
  };
  const { tick } = session;
  if (run.isRunning || run.workbench || tick === 0) return link(0);
  // The moves are the whole position, and leave it open to play on.
  if (run.isPlayed && plan.game.positionOf) return link(1);
  if (tick <= PARAMETERS.tick.high) {
    if (!run.isPlayed) return link(tick);
    const hash = await replayFragment(replayOf(run, ''));
    if (hash) return link(tick, hash);
  }
  hub.messages.add(TOO_LATE);
  return link(0);
}

export function copyView(ui: Ui, lesson: LectureTools): void {
  void copyLink(ui, linkTo(ui, lesson));
}

/** The picture has no panel or sheet in it, so the scene is framed as if none were open. */
export function savePicture({ hub }: Ui, name: string): void {
  const { left, right } = hub.frame;
  const rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
  Object.assign(hub.frame, { left: rem, right: rem });
  // The canvas can be read only in the task that drew it.
  hub.drawNow();
  hub.display.renderer.domElement.toBlob((picture) => picture && download(picture, `${name}.png`));
  Object.assign(hub.frame, { left, right });
  hub.drawNow();
}
