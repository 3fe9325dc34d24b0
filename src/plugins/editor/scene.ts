import { text } from '../../core/text';
import type { Game, View } from '../../sdk/game';
import type { Sketch } from '../../sdk/editing/contract';
import type { Stage } from '../../stage/stage';
import type { Editor } from './editor';
import { Marks } from './marks';

/** Long enough for anything that is popping up to come to rest. */
const SETTLING_SECONDS = 1;

function createView(editor: Editor, stage: Stage): View<null, never> {
  const { editing, draft, painter, viewport } = editor;
  const picture = editing.createPicture(stage);
  const marks = new Marks(stage);
  let shown: Sketch | undefined;
  let revision = -1;

  return {
    draw(_state, _alpha, seconds) {
      const { sketch } = draft;
      const hasChanged = revision !== editor.revision;
      revision = editor.revision;
      if (hasChanged) {
        viewport.frame(stage);
        const faults = draft.problems.flatMap((problem) => editing.locate(sketch, problem) ?? []);
        marks.draw(painter, faults, viewport.origin);
      }
      if (sketch !== shown) picture.show((shown = sketch));
      // No time passes in a pause, where a new piece would stay half grown.
      return picture.draw(hasChanged && !editor.run?.isRunning ? SETTLING_SECONDS : seconds) || hasChanged;
    },
    react() {},
  };
}

/** The game as the hub runs it while its level is edited: the same light and name, but nothing to play. */
export function standIn(editor: Editor): Game {
  const { title, tagline, accent, look, isExtruded, cameras, modes, difficulties, defaults, themes, parties } =
    editor.game;
  const standing: Game<null, never> = {
    title,
    tagline,
    accent,
    look,
    isExtruded,
    modes,
    difficulties,
    defaults,
    themes,
    parties,
    goal: text(
      'Paint a level on the board or type it as text, then play it. The editor’s own keys are under its Keys tab.',
      'Peignez un niveau sur le plateau ou tapez son texte, puis jouez-le. Les touches de l’éditeur sont sous son onglet Touches.',
    ),
    rules: { version: 1, start: () => null, step() {}, status: () => ({ score: 0, lives: 0, outcome: 'playing' }) },
    lastLevel: () => 1,
    controls: { steering: 'board', move: text('Move the cursor', 'Déplacer le curseur'), buttons: {} },
    bot: () => () => 0,
    cameras: {
      default: { label: cameras.default.label, yaw: 0, pitch: 60, fov: 28 },
      top: { label: cameras.top.label, yaw: 0, pitch: 90, fov: 20 },
      corner: { label: text('Corner', 'Angle'), yaw: 28, pitch: 44, fov: 28 },
    },
    tune: { stepsPerMinute: 60, tracks: [] },
    createView: (stage) => createView(editor, stage),
    readouts: () => [],
    ending: () => ({ title, detail: tagline }),
  };
  return standing;
}
