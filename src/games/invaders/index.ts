import { text, verbatim, type Game } from '../../sdk';
import { createBot } from './bot';
import { LAST_STARTING_WAVE } from './modes';
import { rules } from './rules';
import { tune } from './sounds';
import type { Event, State } from './state';
import { DIFFICULTY_NAMES, ending, GOALS, MODE_NAMES, notice, readouts, SEAT_COLORS } from './texts';
import { createView } from './view';
import { COCKPIT_PITCH } from './view/cockpit';

const invaders: Game<State, Event, never> = {
  title: verbatim('Space Invaders'),
  tagline: text('Hold the line against the armada.', 'Tenez bon face à l’armada.'),
  goal: text(
    'Destroy all 32 ships before they reach the red line. Dodge their bombs or shelter behind the shields, and thin the flanks to slow their descent.',
    'Détruisez les 32 vaisseaux avant qu’ils n’atteignent la ligne rouge. Esquivez leurs bombes ou abritez-vous derrière les boucliers, et visez les flancs pour ralentir leur descente.',
  ),
  goals: GOALS,
  accent: '#7fdcff',

  rules,
  modes: MODE_NAMES,
  parties: { coop: { fewest: 2, colors: SEAT_COLORS, players: 2, bots: 0, isTeam: true } },
  difficulties: DIFFICULTY_NAMES,
  defaults: { mode: 'classic', difficulty: 'medium' },
  daily: { mode: 'arcade', difficulty: 'hard' },
  lastLevel: () => LAST_STARTING_WAVE,
  levelOf: ({ wave, phase }) => Math.min(wave + Number(phase === 'cleared'), LAST_STARTING_WAVE),

  controls: {
    steering: 'sideways',
    move: text('Fly left and right', 'Voler à gauche et à droite'),
    buttons: { action: text('Fire (hold to keep firing)', 'Tirer (maintenir pour tirer en continu)') },
  },
  bot: createBot,
  rivals: ({ options: { players = 1, bots = 0 }, seed }) =>
    Array.from({ length: bots }, (_, index) => createBot(seed, players + index)),

  look: {
    backdrop: 0x05060f,
    key: { color: 0xfff1de, intensity: 2.4, from: [-0.6, 1, 0.45] },
    rim: { color: 0x6fb4ff, intensity: 1.6, from: [0.8, 0.35, -0.7] },
    ambient: { sky: 0x8f9cff, ground: 0x5a2a66, intensity: 0.55 },
    environment: 0.5,
  },
  cameras: {
    default: { label: text('Command', 'Commandement'), yaw: 0, pitch: 46, fov: 36 },
    top: { label: text('Top', 'Dessus'), yaw: 0, pitch: 90, fov: 36 },
    chase: { label: text('Chase', 'Poursuite'), yaw: 0, pitch: 33, fov: 54, follow: 9 },
    flank: { label: text('Flank', 'Flanc'), yaw: 24, pitch: 40, fov: 38 },
    cockpit: { label: text('Cockpit', 'Cockpit'), yaw: 0, pitch: COCKPIT_PITCH, fov: 60, ride: 0 },
    crt: { label: text('Picture tube', 'Tube cathodique'), yaw: 0, pitch: 90, fov: 18, tube: true },
  },
  tune,
  createView,

  readouts,
  notice,
  ending,
};

export default invaders;
