import { text, verbatim, type Text } from '../../../core/text';
import type { ParameterName } from '../parameters';
import type { LampName } from '../lamps';

export const PARAMETER_LABELS = {
  wipe: text('Wipe to', 'Volet vers'),
  wipeAt: text('Wipe position', 'Position du volet'),
  ambient: text('Ambient term', 'Terme ambiant'),
  diffuse: text('Diffuse term', 'Terme diffus'),
  specular: text('Specular term', 'Terme spéculaire'),
  segments: text('Marble segments', 'Segments de bille'),
  closeUp: text('Marble close up', 'Bille en gros plan'),
  arrows: text('Normal arrows', 'Flèches normales'),
  extrusion: text('Extrusion', 'Extrusion'),
  projection: text('Projection', 'Projection'),
  near: text('Near plane', 'Plan proche'),
  far: text('Far plane', 'Plan lointain'),
  dolly: text('Dolly zoom', 'Travelling compensé'),
  observer: text('Observer', 'Observateur'),
  observerAngle: text('Observer angle', 'Angle de vue'),
  observerDistance: text('Step back', 'Reculer'),
  helpers: text('Show and drag', 'Voir et déplacer'),
  keyLight: text('Key on', 'Principale allumée'),
  rimLight: text('Rim on', 'Contre-jour allumé'),
  ambientLight: text('Ambient on', 'Ambiante allumée'),
  accentLight: text('Point on', 'Ponctuelle allumée'),
  shadowMap: text('Shadow map', 'Carte d’ombres'),
  shadowSize: text('Shadow size', 'Taille des ombres'),
  shadowBias: text('Shadow bias', 'Biais des ombres'),
  filter: text('Filtering', 'Filtrage'),
  mipmaps: text('Mipmaps', 'Mipmaps'),
  anisotropy: text('Anisotropy', 'Anisotropie'),
  depthTest: text('Depth test', 'Test de profondeur'),
  cull: text('Cull faces', 'Faces éliminées'),
  blast: text('Explosion time', 'Âge de l’explosion'),
  blending: text('Blending', 'Mélange'),
  builder: text('Frame builder', 'Image pas à pas'),
  drawCall: text('Draw call', 'Appel de dessin'),
  inspector: text('Inspector', 'Inspecteur'),
  vertex: text('Vertex', 'Sommet'),
  changes: text('Last reset', 'Dernière remise à zéro'),
} satisfies Partial<Record<ParameterName, Text>>;

export const WORDS: Readonly<Record<string, Text>> = {
  none: text('None', 'Aucun'),
  perspective: verbatim('Perspective'),
  orthographic: text('Orthographic', 'Orthographique'),
  auto: verbatim('Auto'),
  linear: text('Linear', 'Linéaire'),
  nearest: text('Nearest', 'Plus proche'),
  back: text('Back', 'Arrière'),
  front: text('Front', 'Avant'),
  game: text('The game’s', 'Celui du jeu'),
  additive: text('Additive', 'Additif'),
  alpha: verbatim('Alpha'),
  opaque: verbatim('Opaque'),
};

/** A parameter's word as it is shown; sizes are their own names. */
export function wordLabel(word: string): Text {
  return WORDS[word] ?? verbatim(word);
}

export const LAMP_LABELS: Readonly<Record<LampName, Text>> = {
  key: text('Key', 'Principale'),
  rim: text('Rim', 'Contre-jour'),
  ambient: text('Ambient', 'Ambiante'),
  accent: text('Point', 'Ponctuelle'),
};
