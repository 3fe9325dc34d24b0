import { text, type Text } from '../../../core/text';
import type { ShaderStage } from './code';

/** A name that is declared before the user's first line. The editor's list and the GLSL are both made from these. */
export type Input = readonly [qualifier: 'uniform' | 'in' | 'out' | '', type: string, name: string, meaning: Text];

const TIME = text('seconds; stops in a pause', 'secondes ; s’arrête en pause');
const SIZE = text('the picture’s size in pixels', 'taille de l’image en pixels');

const SHARED: readonly Input[] = [
  ['uniform', 'vec3', 'lightDirection', text('towards the key light', 'vers la lumière principale')],
  ['uniform', 'vec3', 'lightColor', text('the key light', 'la lumière principale')],
  ['uniform', 'vec3', 'ambientColor', text('light from all round', 'la lumière ambiante')],
  ['uniform', 'vec3', 'cameraPosition', text('in the world', 'dans le monde')],
  ['uniform', 'mat4', 'viewMatrix', text('world to eye', 'du monde à l’œil')],
  ['uniform', 'float', 'time', TIME],
  ['uniform', 'vec2', 'resolution', SIZE],
];

const varyings = (qualifier: 'in' | 'out'): Input[] => [
  [qualifier, 'vec3', 'vPosition', text('position in the world', 'position dans le monde')],
  [qualifier, 'vec3', 'vNormal', text('normal in the world', 'normale dans le monde')],
  [qualifier, 'vec2', 'vUv', text('texture coordinates', 'coordonnées de texture')],
];

export const INPUTS: Readonly<Record<ShaderStage | 'filter', readonly Input[]>> = {
  vertex: [
    ['in', 'vec3', 'position', text('in the object', 'dans l’objet')],
    ['in', 'vec3', 'normal', text('in the object', 'dans l’objet')],
    ['in', 'vec2', 'uv', text('texture coordinates', 'coordonnées de texture')],
    ['', 'mat4', 'modelMatrix', text('object to world', 'de l’objet au monde')],
    ['', 'mat3', 'normalMatrix', text('object to world, for normals', 'de l’objet au monde, pour les normales')],
    ['', 'mat4', 'modelViewMatrix', text('object to eye', 'de l’objet à l’œil')],
    ['uniform', 'mat4', 'projectionMatrix', text('eye to clip space', 'de l’œil à l’espace de découpe')],
    ...SHARED,
    ...varyings('out'),
  ],
  fragment: [
    ...varyings('in'),
    ['', 'vec4', 'baseColor', text('paint × texture, linear', 'peinture × texture, en linéaire')],
    ['', 'float', 'glow', text('light given off', 'lumière émise')],
    ...SHARED,
    ['out', 'vec4', 'fragColor', text('your result, in linear light', 'votre résultat, en lumière linéaire')],
  ],
  filter: [
    ['uniform', 'sampler2D', 'iChannel0', text('the finished frame, in sRGB', 'l’image finie, en sRGB')],
    ['uniform', 'vec3', 'iResolution', SIZE],
    ['uniform', 'float', 'iTime', TIME],
    ['uniform', 'float', 'iTimeDelta', text('seconds since the last frame', 'secondes depuis l’image précédente')],
    ['uniform', 'int', 'iFrame', text('60 a second of iTime', '60 par seconde de iTime')],
    ['uniform', 'float', 'iFrameRate', text('60', '60')],
    ['uniform', 'vec4', 'iMouse', text('xy: drag; zw: press', 'xy : glisser ; zw : appui')],
    ['uniform', 'vec4', 'iDate', text('year, month, day, seconds', 'année, mois, jour, secondes')],
    ['uniform', 'vec3[4]', 'iChannelResolution', SIZE],
    ...[1, 2, 3].map((at): Input => ['uniform', 'sampler2D', `iChannel${at}`, text('black', 'noir')]),
  ],
};
