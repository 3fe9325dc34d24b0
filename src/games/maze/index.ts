import { CLASSIC, DIFFICULTY, text, THREE_DIFFICULTIES, type Game } from '../../sdk';
import { createBot } from './bot';
import { stickValue } from './commands';
import { levelFormat } from './level';
import { medalsOf } from './medals';
import { rules, rulesOf } from './rules';
import { TUNE } from './sounds';
import type { Event, Level, State } from './state';
import { ending, notice, readouts } from './texts';
import { TIPS } from './tips';
import { createView } from './view';

const sources = Object.values(
  import.meta.glob<string>('../../../assets/maze/*.txt', { query: '?raw', import: 'default', eager: true }),
);

const SLOW_SECONDS: Partial<Record<Event['type'], number>> = { nearMiss: 0.16, caught: 0.3 };

const maze: Game<State, Event, Level> = {
  title: text('Maze Chase', 'Course au labyrinthe'),
  tagline: text('Grab the gems. They know the shortest way.', 'Prenez les gemmes. Ils savent le plus court chemin.'),
  goal: text(
    'Roll over every gold gem while the enemies hunt you by the shortest route. Slip through teleporters, and leave a bomb in a doorway to send a pursuer home.',
    'Ramassez toutes les gemmes dorées pendant que les ennemis vous traquent par le plus court chemin. Filez par les téléporteurs, et laissez une bombe dans un passage pour renvoyer un poursuivant chez lui.',
  ),
  accent: '#7fd0ff',

  rules,
  editions: { 1: { rules: rulesOf(1) } },
  modes: {
    classic: {
      name: CLASSIC,
      lastLevel: sources.length,
      levelOf: ({ levelIndex, phase }) => levelIndex + 1 + Number(phase === 'finished'),
      medals: medalsOf(sources),
    },
  },
  options: { difficulty: { kind: 'choice', label: DIFFICULTY, values: THREE_DIFFICULTIES, initial: 'medium' } },
  levels: { format: levelFormat, sources, editing: () => import('./editing') },

  controls: {
    steering: 'board',
    move: text('Roll', 'Rouler'),
    buttons: { action: text('Lay a bomb', 'Poser une bombe') },
    tips: TIPS,
    mouse: text('Click to roll there', 'Cliquer pour y rouler'),
    ignoresHover: true,
    stick: stickValue,
  },
  bot: createBot,

  look: {
    backdrop: 0x050a1a,
    key: { color: 0xfff0dc, intensity: 2, from: [-0.7, 1, -0.35] },
    rim: { color: 0x7fb0ff, intensity: 0.6, from: [0.6, 0.5, 0.8] },
    ambient: { sky: 0x9db8ff, ground: 0x101830, intensity: 0.35 },
    environment: 0.2,
  },
  isExtruded: true,
  cameras: {
    default: {
      label: text('Drafting table', 'Table à dessin'),
      yaw: 0,
      pitch: 51,
      fov: 26,
      upright: { yaw: -90, pitch: 66 },
    },
    top: { label: text('Plan', 'Plan'), yaw: 0, pitch: 90, fov: 24, upright: { yaw: -90, pitch: 90 } },
    follow: { label: text('Follow', 'Suivi'), yaw: 0, pitch: 50, fov: 40, follow: 5 },
    corner: { label: text('Corner', 'Angle'), yaw: 14, pitch: 45, fov: 28 },
  },
  tune: TUNE,
  createView,
  slowMotion: (_, events) => Math.max(0, ...events.map(({ type }) => SLOW_SECONDS[type] ?? 0)),

  readouts,
  notice,
  ending,
};

export default maze;
