import { CLASSIC, DIFFICULTY, text, THEME, THREE_DIFFICULTIES, type Game } from '../../sdk';
import { createBot } from './bot';
import { SIDE_COLORS } from './colors';
import { levelFormat, type Layout } from './level';
import { ROUND_FROGS, ROUNDS_TO_WIN } from './match';
import { medalsOf } from './medals';
import { MODES, type Mode } from './modes';
import { rules, type SnakeEvent, type SnakeState } from './rules';
import { TUNE } from './sounds';
import { facingOf } from './state';
import { ending, notice, readouts } from './texts';
import { TIPS } from './tips';
import { SnakeView } from './view';
import { GARDEN } from './view/themes';

const sources = Object.values(
  import.meta.glob<string>('../../../assets/snake/*.txt', { query: '?raw', import: 'default', eager: true }),
);

/** Cells on each side of the head. Any built-in garden fits whole; on a vast one the snake would be a speck. */
const WIDEST_VIEW = 17;

const lastLevel = ({ goalScale, gardens }: Mode): number => (goalScale ? sources.slice(...gardens).length : 1);

const levelOf = ({ layoutIndex, phase, outcome }: SnakeState): number =>
  layoutIndex + 1 + Number(phase === 'cleared' && outcome === 'playing');

const snake: Game<SnakeState, SnakeEvent, Layout> = {
  title: text('Snake', 'Serpent'),
  tagline: text('Eat frogs, grow long, mind your tail.', 'Gobez, grandissez, gare à votre queue.'),
  goal: text(
    'Eat the frogs to score and grow. Keep clear of the wall, the obstacles and your own body.',
    'Gobez les grenouilles pour marquer et grandir. Évitez le mur, les obstacles et votre propre corps.',
  ),
  accent: '#a5e56b',

  rules,
  modes: {
    classic: { name: CLASSIC },
    levels: {
      name: text('Levels', 'Niveaux'),
      lastLevel: lastLevel(MODES.levels),
      levelOf,
      medals: medalsOf('levels'),
    },
    arcade: {
      name: text('Arcade', 'Arcade'),
      goal: text(
        'Reach the goal in each garden. Catch the crowned frog before its time runs out, and pick up tokens for their powers.',
        'Atteignez l’objectif de chaque jardin. Gobez la grenouille couronnée à temps, et ramassez les jetons pour leurs pouvoirs.',
      ),
      lastLevel: lastLevel(MODES.arcade),
      levelOf,
      medals: medalsOf('arcade'),
      daily: {},
    },
    duel: {
      name: text('Duel', 'Duel'),
      goal: text(
        `Outlast the other snake, or be first to ${ROUND_FROGS} frogs, to take the round. ${ROUNDS_TO_WIN} rounds win the duel.`,
        `Survivez à l’autre serpent ou gobez ${ROUND_FROGS} grenouilles avant lui pour gagner la manche. Le duel se joue en ${ROUNDS_TO_WIN} manches gagnantes.`,
      ),
      lastLevel: lastLevel(MODES.duel),
      party: { fewest: 2, colors: SIDE_COLORS, players: 1, bots: 1 },
    },
  },
  options: {
    difficulty: { kind: 'choice', label: DIFFICULTY, values: THREE_DIFFICULTIES, initial: 'medium' },
    wrap: {
      kind: 'switch',
      label: text('Edges', 'Bords'),
      off: text('Walls', 'Murs'),
      on: text('Wrap around', 'Sans bords'),
    },
    theme: {
      kind: 'choice',
      label: THEME,
      values: {
        garden: text('Garden', 'Jardin'),
        oasis: text('Oasis', 'Oasis'),
        winter: text('Winter', 'Hiver'),
        night: text('Night', 'Nuit'),
      },
      isCosmetic: true,
    },
  },
  levels: { format: levelFormat, sources, editing: () => import('./editing') },

  controls: {
    steering: 'board',
    touch: 'swipe',
    move: text('Turn', 'Tourner'),
    buttons: {},
    tips: TIPS,
    facing: ({ snakes }, seat) => facingOf(snakes[seat]!),
  },
  bot: createBot,

  look: GARDEN.look,
  isExtruded: true,
  cameras: {
    default: {
      label: text('Garden', 'Jardin'),
      yaw: 0,
      pitch: 52,
      fov: 29,
      upright: { yaw: -90, pitch: 64 },
      follow: WIDEST_VIEW,
    },
    top: {
      label: text('From above', 'De dessus'),
      yaw: 0,
      pitch: 90,
      fov: 24,
      upright: { yaw: -90, pitch: 90 },
      follow: WIDEST_VIEW,
    },
    terrace: { label: text('Terrace', 'Terrasse'), yaw: -8, pitch: 39, fov: 36, follow: WIDEST_VIEW },
    follow: { label: text('Close up', 'De près'), yaw: 0, pitch: 52, fov: 40, follow: 5 },
    chase: { label: text('Chase', 'Poursuite'), yaw: 0, pitch: 41, fov: 58, ride: 10.5 },
  },
  tune: TUNE,
  createView: (stage, state, { seat }) => new SnakeView(stage, state, seat),
  slowMotion: (_, events) => (events.some(({ type }) => type === 'crashed') ? 0.22 : 0),

  readouts,
  notice,
  ending,
};

export default snake;
