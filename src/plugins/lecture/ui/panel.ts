import { copyEmbedCode } from '../../../ui/embed-code';
import type { Rows } from '../../../ui/panel-rows';
import type { Ui } from '../../../ui/ui';
import { classOffer, PRESENT } from '../../classroom/offer';
import type { LectureTools } from '../tools';
import { PARAMETER_LABELS, LAMP_LABELS, wordLabel } from './labels';
import { copyView, savePicture } from './share';

export function addLectureRows(
  ui: Ui,
  tools: LectureTools,
  rows: Rows,
  addLights: () => Rows,
  resetAll: () => void,
): void {
  const { hub, say, t } = ui;
  const { view, scene, blast, lamps } = tools;
  const labelled = (words: readonly string[]): Record<string, string> =>
    Object.fromEntries(words.map((word) => [say(hub.viewSchema.lenses[word] ?? wordLabel(word)), word]));
  const add = (folder: Rows, ...names: (keyof typeof PARAMETER_LABELS)[]): Rows => {
    for (const name of names) {
      const parameter = hub.viewSchema.parameters[name]!;
      const bounds =
        parameter.kind === 'range'
          ? [parameter.low, parameter.high, parameter.step]
          : parameter.kind === 'word'
            ? [labelled(parameter.words)]
            : [];
      folder.gui.add(view, name, ...(bounds as [])).name(say(PARAMETER_LABELS[name]));
    }
    return folder;
  };

  const lenses = rows.folder(t('Lenses and shading', 'Vues et ombrage'));
  lenses.choice(
    t('Lens', 'Vue'),
    labelled(Object.keys(hub.viewSchema.lenses)),
    () => view.lens,
    (lens) => void hub.setView({ lens }),
  );
  add(lenses, 'wipe', 'wipeAt', 'ambient', 'diffuse', 'specular', 'segments');
  if (tools.lendsMarble) add(lenses, 'closeUp');
  add(lenses, 'arrows');
  if (scene.appearance.isExtruded) add(lenses, 'extrusion');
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
  particles.button(t('Set off an explosion', 'Déclencher une explosion'), () => {
    blast.setOff();
    if (!scene.isRunning) view.blast = blast.ageToFreeze;
  });
  particles.toggle(
    t('Freeze', 'Figer'),
    () => view.blast > 0,
    (on) => (on ? void hub.setView({ blast: blast.ageToFreeze }) : scene.resume()),
  );
  add(particles, 'blast', 'blending');

  const apart = add(rows.folder(t('Take apart', 'Démonter')), 'builder', 'inspector', 'changes');
  apart.button(t('Copy link', 'Copier le lien'), () => copyView(ui, tools));
  apart.button(t('Copy embed code', 'Copier le code d’intégration'), () => copyEmbedCode(ui));
  apart.button(t('Save picture', 'Enregistrer l’image'), () =>
    savePicture(ui, `${scene.gameId ?? 'lab'}-${view.lens}`),
  );
  const present = classOffer(ui);
  if (present) rows.button(say(PRESENT), () => void present());
  rows.button(t('Reset all', 'Tout rétablir'), resetAll);
}
