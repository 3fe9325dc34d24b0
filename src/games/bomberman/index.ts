import { CLASSIC, DIFFICULTY, text, THEME, THREE_DIFFICULTIES, type Game } from '../../sdk';
import { SEAT_COLORS } from './colors';
import { createBot } from './bot';
import { SKILLS } from './bots/skills';
import { levelFormat, type Level } from './level';
import { medalsOf } from './medals';
import { MODES } from './modes';
import { rules } from './rules';
import { TUNE } from './sounds';
import type { Difficulty, Event, State } from './state';
import { ending, notice, readouts } from './texts';
import { TIPS } from './tips';
import { createView } from './view';
import { PALETTES } from './view/themes';

const files = import.meta.glob<string>('../../../assets/bomberman/**/*.txt', {
  query: '?raw',
  import: 'default',
  eager: true,
});
// Classic's levels, then the campaign's, then the arenas, as `MODES` counts them.
const sources = ['bomberman', 'campaign', 'battle'].flatMap((folder) =>
  Object.keys(files)
    .filter((path) => path.split('/').at(-2) === folder)
    .sort()
    .map((path) => files[path]!),
);

const levelOf = ({ level, interlude }: State): number => level + Number(interlude > 0);

const bomberman: Game<State, Event, Level> = {
  title: text('Bomberman', 'Bomberman'),
  tagline: text(
    'Blast your way out, or be the last one standing.',
    'Ouvrez-vous la voie, ou restez le dernier debout.',
  ),
  goal: text(
    'Blow up every monster, then reach the exit. Blasts hurt you too and set off other bombs, and crates hide power-ups.',
    'Faites sauter tous les monstres, puis gagnez la sortie. Les explosions vous blessent aussi et déclenchent les autres bombes ; les caisses cachent des bonus.',
  ),
  accent: '#ff9d7a',

  rules,
  modes: {
    campaign: {
      name: text('Campaign', 'Campagne'),
      lastLevel: MODES.campaign.levelCount,
      levelOf,
      medals: medalsOf('campaign', sources),
    },
    battle: {
      name: text('Battle', 'Bataille'),
      goal: text(
        'Be the last one standing to win a round: two rounds win the match, or three in a duel. After a minute the walls close in, and power-ups break a tie.',
        'Restez le dernier debout pour gagner la manche : il en faut deux, ou trois en duel. Au bout d’une minute, les murs se referment, et les bonus départagent.',
      ),
      party: { fewest: 2, colors: SEAT_COLORS, players: 1, bots: 3 },
      rivals: ({ options: { difficulty, players = 1, bots = 0 }, seed }) =>
        Array.from({ length: bots }, (_, index) => createBot(seed, players + index, SKILLS[difficulty as Difficulty])),
      lastLevel: MODES.battle.levelCount,
    },
    classic: {
      name: CLASSIC,
      goal: text(
        'Blow up every blue crate and keep clear of the monsters, who look where they will step. Blasts hurt only crates: lay each bomb right after the last to build a combo.',
        'Faites sauter toutes les caisses bleues en évitant les monstres, qui regardent où ils vont. Les explosions ne détruisent que les caisses : enchaînez les bombes pour monter le combo.',
      ),
      lastLevel: MODES.classic.levelCount,
      levelOf,
      medals: medalsOf('classic', sources),
    },
  },
  options: {
    difficulty: { kind: 'choice', label: DIFFICULTY, values: THREE_DIFFICULTIES, initial: 'medium' },
    theme: {
      kind: 'choice',
      label: THEME,
      values: {
        auto: text('By level', 'Selon le niveau'),
        meadow: text('Meadow', 'Prairie'),
        dunes: text('Dunes', 'Dunes'),
        frost: text('Frost', 'Givre'),
        forge: text('Forge', 'Forge'),
      },
      isCosmetic: true,
    },
  },
  levels: { format: levelFormat, sources, editing: () => import('./editing') },

  controls: {
    steering: 'board',
    move: text('Walk', 'Marcher'),
    buttons: { action: text('Lay a bomb', 'Poser une bombe') },
    tips: TIPS,
    facing: ({ heroes }, seat) => heroes[seat]!.facing,
  },
  bot: createBot,

  look: PALETTES.meadow.look,
  isExtruded: true,
  cameras: {
    default: { label: text('Arena', 'Arène'), yaw: 0, pitch: 53, fov: 33, upright: { yaw: 0, pitch: 68 } },
    top: { label: text('Top', 'Dessus'), yaw: 0, pitch: 90, fov: 24 },
    follow: { label: text('Follow', 'Suivi'), yaw: 0, pitch: 54, fov: 38, follow: 3.6 },
    corner: { label: text('Corner', 'Angle'), yaw: 24, pitch: 47, fov: 28 },
    'first-person': { label: text('First person', 'Vue subjective'), yaw: 0, pitch: 20, fov: 72, ride: 0 },
  },
  tune: TUNE,
  createView,
  slowMotion: ({ players }, events) =>
    events.some((event) => event.type === 'caught' || (event.type === 'knockedOut' && event.seat < players)) ? 0.25 : 0,

  readouts,
  notice,
  ending,
};

export default bomberman;
