import { text, type Text } from '../../core/text';
import type { OpenOptions } from '../../hub/links/option-parser';
import type { ControlName } from './ui/controls';

export interface Stop {
  title: Text;
  /** One idea, in two sentences. */
  idea: Text;
  game: string;
  scene: OpenOptions;
  control: ControlName;
}

// The mode and difficulty are named, or the lecturer's last choice would apply.
const PLAYING = { autoplay: true, seed: 3, mode: 'classic', difficulty: 'medium' };
const MARBLE = { ...PLAYING, closeUp: true };

export const STOPS: readonly Stop[] = [
  {
    title: text('It is all meshes', 'Tout est maillage'),
    idea: text(
      'Every object is a mesh: points in space, joined into flat faces. Everything else that you see is a way of colouring those faces.',
      'Chaque objet est un maillage : des points de l’espace, reliés en faces planes. Tout le reste n’est qu’une façon de colorer ces faces.',
    ),
    game: 'bomberman',
    scene: { ...PLAYING, wipe: 'hidden-line', edits: 'wipe.offset:0' },
    control: 'wipeAt',
  },
  {
    title: text('From 2D to 3D', 'De la 2D à la 3D'),
    idea: text(
      'The rules of this game know only a flat grid. Its pieces are outlines, pushed upwards and given a bevel to catch the light.',
      'Les règles de ce jeu ne connaissent qu’une grille plate. Ses pièces sont des contours, étirés vers le haut et biseautés pour accrocher la lumière.',
    ),
    game: 'bomberman',
    scene: { ...PLAYING, level: 2, extrusion: 0 },
    control: 'extrusion',
  },
  {
    title: text('The camera', 'La caméra'),
    idea: text(
      'A camera sees only what lies in its frustum, the yellow pyramid with its tip cut off. Step further back: the sky is a painted sphere, and the pyramid reaches through it.',
      'Une caméra ne voit que ce qui est dans son tronc de vue, la pyramide jaune à la pointe coupée. Reculez encore : le ciel n’est qu’une sphère peinte, que la pyramide traverse.',
    ),
    game: 'invaders',
    scene: { ...PLAYING, observer: true },
    control: 'observerDistance',
  },
  {
    title: text('Perspective', 'La perspective'),
    idea: text(
      'Perspective divides by distance, so far things shrink and parallel lines meet. An orthographic camera leaves that division out.',
      'La perspective divise par la distance : le lointain rapetisse et les parallèles se rejoignent. Une caméra orthographique omet cette division.',
    ),
    game: 'bomberman',
    scene: { ...PLAYING, camera: 'corner', dolly: 0.4 },
    control: 'projection',
  },
  {
    title: text('One vertex’s journey', 'Le voyage d’un sommet'),
    idea: text(
      'Four matrices carry a vertex from its model to a pixel. Click any object, or turn the view, and watch which of them change.',
      'Quatre matrices mènent un sommet de son modèle à un pixel. Cliquez un objet ou tournez la vue, et voyez lesquelles changent.',
    ),
    game: 'bomberman',
    scene: { ...PLAYING, tick: 400, inspector: true },
    control: 'vertex',
  },
  {
    title: text('The depth buffer', 'Le tampon de profondeur'),
    idea: text(
      'Each pixel remembers the distance of the nearest thing drawn there, shown on the right. Without that test, whatever is drawn last wins.',
      'Chaque pixel retient la distance de l’objet le plus proche, montrée à droite. Sans ce test, le dernier dessiné l’emporte.',
    ),
    game: 'bomberman',
    // Seen from behind, the nearest walls are drawn first.
    scene: { ...PLAYING, wipe: 'depth', edits: 'view.yaw:3,view.pitch:0.5,view.zoom:0.45,view.fov:24,wipe.offset:0.5' },
    control: 'depthTest',
  },
  {
    title: text('Normals', 'Les normales'),
    idea: text(
      'A normal says which way a surface faces, and all lighting starts from it. On the right, its x, y and z are shown as red, green and blue.',
      'Une normale dit vers où une surface est tournée, et tout éclairage part d’elle. À droite, ses x, y et z sont montrés en rouge, vert et bleu.',
    ),
    game: 'invaders',
    scene: { ...MARBLE, segments: 48, wipe: 'normals', edits: 'view.zoom:1.15,wipe.offset:0' },
    control: 'arrows',
  },
  {
    title: text('Three kinds of light', 'Trois sortes de lumière'),
    idea: text(
      'Phong’s model adds an even ambient light, a diffuse light that follows the normal, and a specular highlight. Switch the diffuse off to see the other two, of which only the highlight moves when you turn the view.',
      'Le modèle de Phong additionne une lumière ambiante uniforme, une diffuse qui suit la normale et un reflet spéculaire. Coupez la diffuse pour voir les deux autres : seul le reflet bouge quand on tourne la vue.',
    ),
    game: 'invaders',
    scene: { ...MARBLE, lens: 'phong', segments: 48 },
    control: 'diffuse',
  },
  {
    title: text('Gouraud or Phong', 'Gouraud ou Phong'),
    idea: text(
      'Gouraud, on the left, lights the vertices and blends the colours; Phong blends the normals and lights every pixel. On a coarse marble, Gouraud’s highlight falls between the vertices.',
      'Gouraud, à gauche, éclaire les sommets et mélange les couleurs ; Phong mélange les normales et éclaire chaque pixel. Sur une bille grossière, le reflet de Gouraud tombe entre les sommets.',
    ),
    game: 'snake',
    scene: {
      ...MARBLE,
      tick: 1,
      lens: 'gouraud',
      wipe: 'phong',
      segments: 6,
      rimLight: false,
      // The highlight lies on the wipe's line, in the middle of a face.
      edits: 'view.pitch:1.2,key.phi:0.8,key.theta:0,wipe.offset:0',
    },
    control: 'segments',
  },
  {
    title: text('Shadows', 'Les ombres'),
    idea: text(
      'The scene is first drawn from the light, keeping only depths: that is the inset. A point further from the light than its depth there lies in shadow.',
      'La scène est d’abord dessinée depuis la lumière, en ne gardant que les profondeurs : c’est l’encart. Un point plus éloigné que cette profondeur est à l’ombre.',
    ),
    game: 'snake',
    scene: {
      ...PLAYING,
      mode: 'levels',
      level: 4,
      shadowMap: true,
      helpers: true,
      // A low sun and little else, for long dark shadows.
      edits:
        'view.zoom:0.6,view.pitch:1.1,key.phi:1.2,key.theta:-0.35,key.intensity:8,ambient.intensity:0.1,rim.intensity:0.1,reflections:0.1',
    },
    control: 'shadowSize',
  },
  {
    title: text('Textures', 'Les textures'),
    idea: text(
      'Each vertex has a place (u, v) in a picture. Far away many texels fall in one pixel, and they sparkle unless a smaller copy, a mipmap, is read instead.',
      'Chaque sommet a une place (u, v) dans une image. Au loin, beaucoup de texels tombent dans un pixel et scintillent, sauf à lire une copie réduite : une mipmap.',
    ),
    game: 'maze',
    scene: { ...PLAYING, lens: 'uv', edits: 'view.pitch:0.5,view.zoom:0.6,paper.glow:2,desk.glow:3' },
    control: 'mipmaps',
  },
  {
    title: text('Particles', 'Les particules'),
    idea: text(
      'An explosion is 500 small squares that face the camera and add their light. Each one’s place is a formula of its age, so time can run either way.',
      'Une explosion, ce sont 500 petits carrés tournés vers la caméra, qui ajoutent leur lumière. La place de chacun ne dépend que de son âge : le temps peut donc reculer.',
    ),
    game: 'invaders',
    scene: { ...PLAYING, tick: 60, blast: 0.5, edits: 'view.zoom:0.6,view.pitch:1.3' },
    control: 'blast',
  },
  {
    title: text('A frame, call by call', 'Une image, appel par appel'),
    idea: text(
      'The GPU builds the picture in about 25 draw calls: shadows, then objects, then the finish. All the copies of one model share a single call.',
      'Le GPU bâtit l’image en 25 appels environ : les ombres, les objets, puis la finition. Toutes les copies d’un modèle partagent un seul appel.',
    ),
    game: 'bomberman',
    scene: { ...PLAYING, tick: 700, builder: true, drawCall: 9 },
    control: 'drawCall',
  },
];
