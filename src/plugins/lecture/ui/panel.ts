import { PARAMETERS, LENS_IDS, type Parameter } from '../parameters';
import type { Rows } from '../../../ui/panel-rows';
import type { Ui } from '../../../ui/ui';
import type { LectureTools } from '../tools';
import type { ControlName } from './controls';
import { PARAMETER_LABELS, LAMP_LABELS, wordLabel } from './labels';
import { copyView, savePicture } from './share';

export function addLectureRows(
  ui: Ui,
  lesson: LectureTools,
  rows: Rows,
  addLights: () => Rows,
  resetAll: () => void,
): void {
  const { hub, say, t } = ui;
  const { dials, run, blast, lamps } = lesson;
  const { plan } = run.visit;
  const labelled = (words: readonly string[]): Record<string, string> =>
    Object.fromEntries(words.map((word) => [say(wordLabel(word)), word]));
  const add = (folder: Rows, ...names: ControlName[]): Rows => {
    for (const name of names) {
      const dial: Parameter = PARAMETERS[name];
      const bounds =
        dial.kind === 'range' ? [dial.low, dial.high, dial.step] : dial.kind === 'word' ? [labelled(dial.words)] : [];
      folder.gui
        .add(dials, name, ...(bounds as []))
        .name(say(PARAMETER_LABELS[name]))
        .onChange(() => hub.changed());
    }
    return folder;
  };
  const act = (folder: Rows, label: string, action: () => void): void =>
    void folder.button(label, action).onChange(() => hub.changed());

  const lenses = rows.folder(t('Lenses and shading', 'Vues et ombrage'));
  lenses.choice(
    t('Lens', 'Vue'),
    labelled(LENS_IDS),
    () => plan.setup.lens,
    (lens) => void hub.set({ lens }),
  );
  add(lenses, 'wipe', 'wipeAt', 'ambient', 'diffuse', 'specular', 'segments');
  if (lesson.lendsMarble) add(lenses, 'closeUp');
  add(lenses, 'arrows');
  if (plan.game.isExtruded) add(lenses, 'extrusion');
  add(rows.folder('Projection'), 'projection', 'near', 'far', 'dolly', 'observer', 'observerAngle', 'observerDistance');

  const lights = addLights();
  lights.slider(say(LAMP_LABELS.accent), lamps.accent, 'intensity', 0, 8);
  lights.color(t('Point colour', 'Ponctuelle : teinte'), lamps.accent.color);
  add(
    lights,
    'keyLight',
    'rimLight',
    'ambientLight',
    'accentLight',
    'helpers',
    'shadowMap',
    'shadowSize',
    'shadowBias',
  );
  add(
    rows.folder(t('Textures and depth', 'Textures et profondeur')),
    'filter',
    'mipmaps',
    'anisotropy',
    'depthTest',
    'cull',
  );

  const particles = rows.folder(t('Particles', 'Particules'));
  act(particles, t('Set off an explosion', 'Déclencher une explosion'), () => {
    blast.setOff();
    if (!run.isRunning) dials.blast = blast.ageToFreeze;
  });
  particles.toggle(
    t('Freeze', 'Figer'),
    () => dials.blast > 0,
    (on) => (on ? void hub.set({ blast: blast.ageToFreeze }) : hub.resume()),
  );
  add(particles, 'blast', 'blending');

  const apart = add(rows.folder(t('Take apart', 'Démonter')), 'builder', 'inspector', 'changes');
  apart.button(t('Copy link', 'Copier le lien'), () => copyView(ui, lesson));
  apart.button(t('Save picture', 'Enregistrer l’image'), () => savePicture(ui, `${plan.id}-${plan.setup.lens}`));
  act(rows, t('Reset all', 'Tout rétablir'), resetAll);
}
