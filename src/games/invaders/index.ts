import { DIFFICULTY, text, verbatim, type Game } from '../../sdk';
import { createBot } from './bot';
import { SEAT_COLORS } from './colors';
import { medalsOf } from './medals';
import { goalValue } from './commands';
import { FIGHTER_LIMIT } from './field';
import { LAST_STARTING_WAVE } from './modes';
import { rules } from './rules';
import { tune } from './sounds';
import type { Event, State } from './state';
import { DIFFICULTY_NAMES, ending, GOALS, MODE_NAMES, notice, readouts } from './texts';
import { TIPS } from './tips';
import { BOSS_CLEARED_TICKS, BOSS_DYING_TICKS } from './tuning';
import { createView } from './view';
import { COCKPIT_PITCH } from './view/cockpit';

const SLOW_SECONDS: Partial<Record<Event['type'], number>> = { waveCleared: 0.2, overrun: 0.3, fighterExploded: 0.4 };

const waves = {
  lastLevel: LAST_STARTING_WAVE,
  levelOf: ({ wave, phase }: State): number => wave + Number(phase === 'cleared'),
};

const invaders: Game<State, Event, never> = {
  title: verbatim('Space Invaders'),
  tagline: text('Hold the line against the armada.', 'Tenez bon face à l’armada.'),
  goal: text(
    'Destroy all 32 ships before they reach the red line. Dodge their bombs or shelter behind the shields, and thin the flanks to slow their descent.',
    'Détruisez les 32 vaisseaux avant qu’ils n’atteignent la ligne rouge. Esquivez leurs bombes ou abritez-vous derrière les boucliers, et visez les flancs pour ralentir leur descente.',
  ),
  accent: '#7fdcff',

  rules,
  // Version 2 added the command that flies to a place, which no earlier replay holds.
  editions: { 1: { rules: { ...rules, version: 1 } } },
  modes: {
    classic: { name: MODE_NAMES.classic, ...waves, medals: medalsOf('classic') },
    arcade: {
      name: MODE_NAMES.arcade,
      goal: GOALS.arcade,
      ...waves,
      medals: medalsOf('arcade'),
      daily: { difficulty: 'hard' },
    },
    coop: {
      name: MODE_NAMES.coop,
      goal: GOALS.coop,
      ...waves,
      party: { fewest: 2, colors: SEAT_COLORS, players: 2, bots: 0, isTeam: true },
    },
  },
  options: { difficulty: { kind: 'choice', label: DIFFICULTY, values: DIFFICULTY_NAMES, initial: 'medium' } },

  controls: {
    steering: 'sideways',
    touch: { x: ({ fighters }, seat) => fighters[seat]!.x, limit: FIGHTER_LIMIT, value: goalValue },
    move: text('Fly left and right', 'Voler à gauche et à droite'),
    buttons: { action: text('Fire (hold to keep firing)', 'Tirer (maintenir pour tirer en continu)') },
    tips: TIPS,
  },
  bot: createBot,

  look: {
    backdrop: 0x05060f,
    key: { color: 0xfff1de, intensity: 2.4, from: [-0.6, 1, 0.45] },
    rim: { color: 0x6fb4ff, intensity: 1.6, from: [0.8, 0.35, -0.7] },
    ambient: { sky: 0x8f9cff, ground: 0x5a2a66, intensity: 0.55 },
    environment: 0.5,
  },
  cameras: {
    default: { label: text('Command', 'Commandement'), yaw: 0, pitch: 42, fov: 22, upright: { yaw: 0, pitch: 66 } },
    top: { label: text('Top', 'Dessus'), yaw: 0, pitch: 90, fov: 26 },
    chase: { label: text('Chase', 'Poursuite'), yaw: 0, pitch: 33, fov: 54, follow: 9 },
    flank: { label: text('Flank', 'Flanc'), yaw: 24, pitch: 38, fov: 30 },
    cockpit: { label: text('Cockpit', 'Cockpit'), yaw: 0, pitch: COCKPIT_PITCH, fov: 60, ride: 0 },
    crt: { label: text('Picture tube', 'Tube cathodique'), yaw: 0, pitch: 90, fov: 18, tube: true },
  },
  tune,
  createView,
  slowMotion({ boss, phase, phaseTicks }, events) {
    const isBlowingApart = boss && phase === 'cleared' && BOSS_CLEARED_TICKS - phaseTicks === BOSS_DYING_TICKS;
    return isBlowingApart ? 0.45 : Math.max(0, ...events.map(({ type }) => SLOW_SECONDS[type] ?? 0));
  },

  readouts,
  notice,
  ending,
};

export default invaders;
