import { text } from '../../../core/text';
import { PARAMETERS } from '../parameters';
import { replayFragment } from '../../../hub/links/fragments';
import { copyLink } from '../../../ui/copy-link';
import { download } from '../../../ui/download';
import type { Ui } from '../../../ui/ui';
import type { LectureTools } from '../tools';
import { addressOf } from '../../../hub/links/address';
import { positionOption } from '../../../hub/links/setup';
import { GameScene } from '../../../hub/scenes/game-scene';
import { LiveScene } from '../../../hub/scenes/live-scene';

const TOO_LATE = text(
  'A link holds the first ten minutes of a game, and 100 kB, at most. This one opens at the start.',
  'Un lien contient au plus les dix premières minutes d’une partie, et 100 ko. Celui-ci s’ouvre au début.',
);

/** The whole set-up, and the very tick of a pause. A person's game is played again to it from a replay in the link. */
export async function linkTo({ hub }: Ui, { scene, edits }: LectureTools): Promise<string> {
  const { parameters, fragment } = scene.link();
  const seed = scene instanceof LiveScene ? scene.plan.seed : null;
  const prepared = { ...parameters, seed, edits: edits.print() };
  const link = (tick: number | null, hash = fragment): string =>
    new URL(addressOf(hub, { parameters: { ...prepared, tick }, fragment: hash }), location.href).href;
  if (!(scene instanceof GameScene) || scene.isRunning || scene.session.tick === 0) return link(null);
  const { tick } = scene.session;
  const isPlayed = scene.seats.length > 0;
  // A position is the whole game, and leaves it open to play on.
  if (isPlayed && positionOption(scene.game)) return link(1);
  if (tick <= PARAMETERS.tick.high) {
    if (!isPlayed) return link(tick);
    const hash = await replayFragment(scene.replay(''));
    if (hash) return link(tick, hash);
  }
  hub.messages.add(TOO_LATE);
  return link(null);
}

export function copyView(ui: Ui, tools: LectureTools): void {
  void copyLink(ui, linkTo(ui, tools));
}

/** The picture has no panel or sheet in it, so the scene is framed as if none were open. */
export function savePicture({ hub }: Ui, name: string): void {
  const { left, right } = hub.picture.frame;
  const rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
  Object.assign(hub.picture.frame, { left: rem, right: rem });
  // The canvas can be read only in the task that drew it.
  hub.drawNow();
  hub.picture.display.renderer.domElement.toBlob((picture) => picture && download(picture, `${name}.png`));
  Object.assign(hub.picture.frame, { left, right });
  hub.drawNow();
}
