import {
  ERASER,
  Page,
  spotOf,
  tagOf,
  text,
  WORDING_FIELDS,
  type Brush,
  type LevelEditing,
  type Text,
} from '../../../sdk';
import { createPicture } from './picture';
import { readPlan, type Plan } from './plan';
import { isUnder, paint, resize } from './strokes';
import { LIMITS } from '../limits';
import type { Habit } from '../state';
import { distanceTo } from '../view/sight';

const BALL = 'M12 7a5 5 0 1 0 .01 0';
/** Walls keep to whole numbers, and pieces may also stand half-way between them. */
const PIECE_STEP = 0.5;

function enemy(id: Habit, key: number, label: Text, color: string, trim: string, hint: Text): Brush {
  return { id, key, label, color, glyph: BALL + trim, stroke: 'drop', step: PIECE_STEP, hint };
}

const brushes: Brush[] = [
  {
    id: 'wall',
    label: text('Wall', 'Mur'),
    color: '#7fd0ff',
    glyph: 'M7 17 17 7M3.5 17h3.5v3.5H3.5zM17 3.5h3.5V7H17z',
    key: 1,
    stroke: 'span',
    hint: text('Drag from one end to the other.', 'Glissez d’un bout à l’autre.'),
  },
  {
    id: 'room',
    label: text('Room', 'Pièce'),
    color: '#7fd0ff',
    glyph: 'M9.5 19h-5V5h15v14h-5',
    key: 2,
    stroke: 'span',
    hint: text('Drag from corner to corner, then erase a door.', 'Glissez d’un coin à l’autre, puis gommez une porte.'),
  },
  {
    id: 'bonus',
    label: text('Bonus', 'Bonus'),
    color: '#ffd23a',
    glyph: 'M12 3l6.5 9-6.5 9-6.5-9zM5.5 12h13',
    key: 3,
    stroke: 'trail',
    step: PIECE_STEP,
  },
  {
    id: 'player',
    label: text('Player', 'Joueur'),
    color: '#9ff4ff',
    glyph: 'M12 4a8 8 0 1 0 .01 0M12 4c-5 4-5 12 0 16 5-4 5-12 0-16',
    key: 4,
    stroke: 'drop',
    step: PIECE_STEP,
  },
  enemy(
    'chase',
    5,
    text('Chaser', 'Traqueur'),
    '#ff8a7a',
    'M12 7V3M12 17v4M7 12H3M17 12h4M8.5 8.5 6 6M15.5 8.5 18 6M8.5 15.5 6 18M15.5 15.5 18 18',
    text('It takes the shortest route to the player.', 'Il prend le plus court chemin vers le joueur.'),
  ),
  enemy(
    'cutoff',
    6,
    text('Cut-off', 'Rabatteur'),
    '#ff8ae6',
    'M7.5 9.5 2.5 19 9 16M16.5 9.5l5 9.5L15 16',
    text('It aims ahead of the player.', 'Il vise devant le joueur.'),
  ),
  enemy(
    'guard',
    7,
    text('Guard', 'Garde'),
    '#5fe0a8',
    'M3.5 3.5h17v17h-17z',
    text('It stays near its post.', 'Il reste près de son poste.'),
  ),
  {
    id: 'teleporter',
    label: text('Teleport', 'Portail'),
    color: '#c8adff',
    glyph: 'M12 12a1.5 1.5 0 0 1 3 0 3.5 3.5 0 0 1-7 0 5.5 5.5 0 0 1 11 0 7.5 7.5 0 0 1-15 0',
    key: 8,
    stroke: 'span',
    step: PIECE_STEP,
    hint: text('Drag from one teleporter to its partner.', 'Glissez d’un téléporteur à son jumeau.'),
  },
];

const editing: LevelEditing<Plan> = {
  spots: 'points',
  blank: 'size 20 14\nbombs 3\nplayer 10 12\nbonus 10 2\n',
  brushes,
  eraser: { ...ERASER, step: PIECE_STEP },
  fields: [...WORDING_FIELDS, { tag: 'bombs', label: text('Bombs to lay', 'Bombes à poser') }],
  sides: { least: 2, most: LIMITS.side },
  widestView: { width: 50, height: 34 },

  read: (source) => readPlan(new Page(source)),
  paint,
  resize,

  brushAt({ pieces, walls }, spot) {
    const piece = pieces.find((each) => isUnder(each, spot));
    return piece?.kind ?? (walls.some((wall) => distanceTo(wall, spot.x, spot.y) === 0) ? 'wall' : undefined);
  },

  locate({ tags }, problem) {
    const line = tags.find(({ number }) => number === problem.line);
    return line && tagOf(line) !== 'size' ? spotOf(line) : undefined;
  },

  createPicture,
};

export default editing;
