import { text } from '../../core/text';
import type { Game } from '../contract';
import { createBot } from './bot';
import { levelFormat, type Layout } from './level';
import { rules, type SnakeEvent, type SnakeState } from './rules';
import { TUNE } from './sounds';
import { ending, notice, readouts } from './texts';
import { SnakeView } from './view';

const sources = Object.values(
  import.meta.glob<string>('../../../assets/snake/*.txt', { query: '?raw', import: 'default', eager: true }),
);

/** Cells on each side of the head. Any built-in garden fits whole; on a vast one the snake would be a speck. */
const WIDEST_VIEW = 17;

const snake: Game<SnakeState, SnakeEvent, Layout> = {
  title: text('Snake', 'Serpent'),
  tagline: text('Eat frogs, grow long, mind your tail.', 'Gobez, grandissez, gare à votre queue.'),
  goal: text(
    'Eat the frogs to score and grow. Keep clear of the wall, the obstacles and your own body.',
    'Gobez les grenouilles pour marquer et grandir. Évitez le mur, les obstacles et votre propre corps.',
  ),
  accent: '#a5e56b',

  rules,
  modes: { classic: text('Classic', 'Classique'), levels: text('Levels', 'Niveaux') },
  difficulties: { easy: text('Easy', 'Facile'), medium: text('Medium', 'Moyen'), hard: text('Hard', 'Difficile') },
  defaults: { mode: 'classic', difficulty: 'medium' },
  lastLevel: (mode) => (mode === 'levels' ? sources.length - 1 : 1),
  levels: { format: levelFormat, sources },

  controls: { steering: 'board', move: text('Turn', 'Tourner'), buttons: {} },
  bot: createBot,

  look: {
    backdrop: 0x10281f,
    key: { color: 0xffe9c4, intensity: 3.5, from: [-0.85, 0.85, -0.3] },
    rim: { color: 0xc9dcff, intensity: 0.55, from: [0.5, 0.45, 0.9] },
    ambient: { sky: 0xbcd8ff, ground: 0x3d5a2a, intensity: 0.35 },
    environment: 0.3,
  },
  isExtruded: true,
  cameras: {
    default: { label: text('Garden', 'Jardin'), yaw: 0, pitch: 54, fov: 30, follow: WIDEST_VIEW },
    top: { label: text('From above', 'De dessus'), yaw: 0, pitch: 90, fov: 24, follow: WIDEST_VIEW },
    terrace: { label: text('Terrace', 'Terrasse'), yaw: -8, pitch: 39, fov: 36, follow: WIDEST_VIEW },
    follow: { label: text('Close up', 'De près'), yaw: 0, pitch: 52, fov: 40, follow: 5 },
  },
  tune: TUNE,
  createView: (stage, state) => new SnakeView(stage, state),

  readouts,
  notice,
  ending,
};

export default snake;
