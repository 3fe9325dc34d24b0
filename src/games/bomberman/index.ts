import { text } from '../../core/text';
import type { Game } from '../contract';
import { createBot } from './bot';
import { levelFormat, type Level } from './level';
import { rules } from './rules';
import { TUNE } from './sounds';
import type { Event, State } from './state';
import { ending, notice, readouts } from './texts';
import { createView } from './view';

const files = import.meta.glob<string>('../../../assets/bomberman/*.txt', {
  query: '?raw',
  import: 'default',
  eager: true,
});
const sources = Object.keys(files)
  .sort()
  .map((path) => files[path]!);

const bomberman: Game<State, Event, Level> = {
  title: text('Bomberman', 'Bomberman'),
  tagline: text('Blow up every crate, and don’t get caught.', 'Faites sauter les caisses sans vous faire prendre.'),
  goal: text(
    'Blow up every blue crate and keep clear of the monsters, who look where they will step. Blasts hurt only crates: lay each bomb right after the last to build a combo.',
    'Faites sauter toutes les caisses bleues en évitant les monstres, qui regardent où ils vont. Les explosions ne détruisent que les caisses : enchaînez les bombes pour monter le combo.',
  ),
  accent: '#ff9d7a',

  rules,
  modes: { classic: text('Classic', 'Classique') },
  difficulties: { easy: text('Easy', 'Facile'), medium: text('Medium', 'Moyen'), hard: text('Hard', 'Difficile') },
  defaults: { mode: 'classic', difficulty: 'medium' },
  lastLevel: () => sources.length,
  levels: { format: levelFormat, sources },

  controls: {
    steering: 'board',
    move: text('Walk', 'Marcher'),
    buttons: { action: text('Lay a bomb', 'Poser une bombe') },
  },
  bot: createBot,

  look: {
    backdrop: 0x0b2a36,
    key: { color: 0xfff0d8, intensity: 2.5, from: [-0.55, 1, 0.45] },
    rim: { color: 0x9cc8ff, intensity: 0.7, from: [0.8, 0.5, -0.7] },
    ambient: { sky: 0xcfe2ff, ground: 0x6a4a38, intensity: 0.45 },
    environment: 0.35,
  },
  isExtruded: true,
  cameras: {
    default: { label: text('Arena', 'Arène'), yaw: 0, pitch: 56, fov: 30 },
    top: { label: text('Top', 'Dessus'), yaw: 0, pitch: 90, fov: 24 },
    follow: { label: text('Follow', 'Suivi'), yaw: 0, pitch: 54, fov: 38, follow: 3.6 },
    corner: { label: text('Corner', 'Angle'), yaw: 24, pitch: 47, fov: 28 },
  },
  tune: TUNE,
  createView,

  readouts,
  notice,
  ending,
};

export default bomberman;
