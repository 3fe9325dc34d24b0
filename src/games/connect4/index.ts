import { DIFFICULTY, text, type Game, type Player, type RivalContext } from '../../sdk';
import { createBot, createRival } from './bot';
import { SIDE_COLORS } from './colors';
import { DAILY_PUZZLES } from './daily-puzzles';
import { PUZZLE_MEDALS } from './medals';
import { readTypedPosition } from './notation';
import type { Question } from './opponents';
import { PUZZLES } from './puzzles';
import { positionOf, rules, rulesVersion1, type Event, type State } from './rules';
import { TUNE } from './sounds';
import { ending, notice, readouts } from './texts';
import { TIPS } from './tips';
import { BoardView } from './view';
import { HOME_YAW } from './view/layout';
import { BACKDROP } from './view/textures';

const PUZZLE_GOAL = text(
  'Make four in a line within the moves that the puzzle gives you: “win in 2” means that your second marble must win. The computer defends, and only one first move works.',
  'Alignez quatre billes dans le nombre de coups donné : « gain en 2 » veut dire que votre deuxième bille doit gagner. L’ordinateur se défend, et un seul premier coup convient.',
);
/** Day 0 was a Thursday, and the daily puzzles begin on a Monday. */
const FIRST_WEEKDAY = 3;

function dailyLevel(day: number): number {
  const { length } = DAILY_PUZZLES;
  return 1 + ((((day + FIRST_WEEKDAY) % length) + length) % length);
}

function rivals({ options: { mode, difficulty }, seed, signal, unattended }: RivalContext): Player<State>[] {
  const level = mode === 'puzzle' || mode === 'daily' ? 'defence' : (difficulty as Question['level']);
  return [createRival(level, seed, unattended ? null : signal)];
}

const connect4: Game<State, Event, never> = {
  title: text('3D Connect Four', 'Puissance 4 en 3D'),
  tagline: text('Four in a line, in any of three dimensions.', 'Alignez-en quatre, en trois dimensions.'),
  goal: text(
    'Take turns to drop a marble into one of the 16 columns. Four in a straight line wins: flat, upright or diagonally through the levels.',
    'Lâchez tour à tour une bille dans l’une des 16 colonnes. Quatre billes alignées gagnent : à plat, à la verticale ou en diagonale à travers les niveaux.',
  ),
  accent: SIDE_COLORS[0],

  rules,
  editions: { 1: { rules: rulesVersion1 } },
  modes: {
    computer: { name: text('You start', 'Vous commencez'), daily: {}, rivals },
    second: { name: text('Computer starts', 'L’ordinateur commence'), rivals },
    classic: { name: text('Two players', 'Deux joueurs') },
    puzzle: {
      name: text('Puzzles', 'Problèmes'),
      goal: PUZZLE_GOAL,
      rivals,
      lastLevel: PUZZLES.length,
      levelOf: (state) => state.puzzle!.number + Number(rules.status(state).outcome === 'won'),
      medals: PUZZLE_MEDALS,
    },
    daily: {
      name: text('Daily puzzle', 'Problème du jour'),
      goal: PUZZLE_GOAL,
      rivals,
      lastLevel: DAILY_PUZZLES.length,
      daily: (day) => ({ level: dailyLevel(day) }),
      dailySince: '2026-12-29',
    },
    versus: {
      name: text('One against one', 'Un contre un'),
      party: { fewest: 2, colors: SIDE_COLORS, players: 2, bots: 0, rotates: true },
      isForOnline: true,
    },
  },
  options: {
    difficulty: {
      kind: 'choice',
      label: DIFFICULTY,
      values: {
        beginner: text('Beginner', 'Débutant'),
        easy: text('Easy', 'Facile'),
        medium: text('Medium', 'Moyen'),
        hard: text('Hard', 'Difficile'),
        master: text('Master', 'Maître'),
      },
      initial: 'medium',
      modes: ['computer', 'second'],
    },
    moves: {
      kind: 'position',
      read(typed) {
        const { moves, fault } = readTypedPosition(typed);
        return { position: moves, fault };
      },
      of: positionOf,
      resume: ({ length }) => text(`Continue from move ${length}`, `Continuer au coup ${length}`),
    },
  },

  controls: {
    steering: 'board',
    touch: 'aim',
    move: text('Choose a column', 'Choisir une colonne'),
    buttons: { action: text('Drop', 'Lâcher'), undo: text('Undo', 'Annuler'), redo: text('Redo', 'Rétablir') },
    tips: TIPS,
    mouse: text('Point at a column and click to drop', 'Visez une colonne et cliquez pour lâcher'),
  },
  bot: createBot,

  look: {
    backdrop: BACKDROP,
    key: { color: '#fff0dc', intensity: 2.8, from: [-0.35, 1, 0.55] },
    rim: { color: '#8fc4ff', intensity: 1.2, from: [0.8, 0.5, -0.7] },
    ambient: { sky: '#b9cbe6', ground: '#4a3524', intensity: 0.5 },
    environment: 0.8,
  },
  // Long lenses, so that the top tray is seen from nearly the same angle as the bottom one.
  cameras: {
    default: { label: text('Studio', 'Studio'), yaw: HOME_YAW, pitch: 13, fov: 4, upright: { yaw: 12, pitch: 22 } },
    top: { label: text('Overhead', 'Dessus'), yaw: 0, pitch: 90, fov: 14, upright: { yaw: -90, pitch: 90 } },
    front: { label: text('Front', 'Face'), yaw: 0, pitch: 13.5, fov: 4, upright: { yaw: 0, pitch: 22 } },
    corner: { label: text('Corner', 'Angle'), yaw: -25, pitch: 12, fov: 5, upright: { yaw: -20, pitch: 21 } },
  },
  tune: TUNE,
  createView: (stage, state, host) => new BoardView(stage, state, host),

  readouts,
  notice,
  ending,
};

export default connect4;
