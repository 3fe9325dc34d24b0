import { text, verbatim } from '../../core/text';
import type { Parameter, ViewState } from '../../hub/links/view';

export const LENSES = {
  'hidden-line': text('Hidden line', 'Lignes cachées'),
  overlay: text('Wire over solid', 'Fil sur plein'),
  unlit: text('Unlit', 'Sans lumière'),
  flat: text('Flat', 'Plat'),
  gouraud: verbatim('Gouraud'),
  phong: verbatim('Phong'),
  normals: text('Normals', 'Normales'),
  depth: text('Depth', 'Profondeur'),
  uv: text('UV checker', 'Damier UV'),
  overdraw: text('Overdraw', 'Surimpression'),
};

type Of<Kind> = Extract<Parameter, { kind: Kind }>;

const toggle = (initial: boolean): Of<'toggle'> => ({ kind: 'toggle', initial });
const range = (initial: number, low: number, high: number, step = 0.01): Of<'range'> => ({
  kind: 'range',
  initial,
  low,
  high,
  step,
});
const word = (...words: string[]): Of<'word'> => ({ kind: 'word', initial: words[0]!, words });

/** The settings of the lecture tools. */
export const PARAMETERS = {
  wipe: { kind: 'lens', initial: 'none' } as Of<'lens'>,
  wipeAt: range(0.5, 0, 1),
  ambient: toggle(true),
  diffuse: toggle(true),
  specular: toggle(true),
  segments: range(0, 0, 64, 1),
  closeUp: toggle(false),
  arrows: toggle(false),
  extrusion: range(1, 0, 1),

  projection: word('perspective', 'orthographic'),
  near: range(0.04, 0.04, 1.5),
  far: range(3, 0.6, 3),
  dolly: range(0, -1, 1),
  observer: toggle(false),
  observerAngle: range(75, -180, 180, 1),
  observerDistance: range(0, 0, 1),

  helpers: toggle(false),
  keyLight: toggle(true),
  rimLight: toggle(true),
  ambientLight: toggle(true),
  accentLight: toggle(true),
  shadowMap: toggle(false),
  shadowSize: word('auto', '64', '128', '256', '512', '1024', '2048', '4096'),
  shadowBias: range(1, -20, 40, 0.5),

  filter: word('linear', 'nearest'),
  mipmaps: toggle(true),
  anisotropy: range(4, 1, 16, 1),
  depthTest: toggle(true),
  cull: word('back', 'none', 'front'),

  blast: { ...range(0, 0, 2), isMomentary: true },
  blending: word('game', 'additive', 'alpha', 'opaque'),

  builder: toggle(false),
  drawCall: range(99, 0, 99, 1),
  inspector: toggle(false),
  part: range(0, 0, 99, 1),
  copy: range(0, 0, 1e6, 1),
  vertex: range(0, 0, 1e7, 1),
  changes: toggle(false),

  tick: { ...range(0, 0, 36_000, 1), isMomentary: true },
  edits: { kind: 'text', initial: '' } as Of<'text'>,
} satisfies Record<string, Parameter>;

export type ParameterName = keyof typeof PARAMETERS;
/** A scene's view, with these parameters in it. */
export type LectureView = ViewState & {
  [Name in ParameterName]: Name extends 'wipe' ? string : (typeof PARAMETERS)[Name]['initial'];
};
