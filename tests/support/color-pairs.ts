import { readFileSync } from 'node:fs';
import * as bomberman from '../../src/games/bomberman/colors';
import * as connect4 from '../../src/games/connect4/colors';
import * as invaders from '../../src/games/invaders/colors';
import * as maze from '../../src/games/maze/colors';
import * as snake from '../../src/games/snake/colors';

/** Every colour in a value, as [path, colour]. */
const named = (value, path = '') =>
  typeof value === 'object'
    ? Object.entries(value).flatMap(([key, inner]) => named(inner, `${path} ${key}`.trim()))
    : [[path, value]];

const among = (group) => named(group).flatMap((one, at, all) => all.slice(at + 1).map((other) => [one, other]));
const against = (group, others) => named(group).flatMap((one) => named(others).map((other) => [one, other]));
const each = (themes, pairsOf) =>
  Object.entries(themes).flatMap(([theme, colors]) =>
    pairsOf(colors).map(([[name, color], other]) => [[`${theme} ${name}`, color], other]),
  );

function toneOf(name) {
  const sheet = readFileSync('src/ui/styles/hud.css', 'utf8');
  return new RegExp(`sidebar \\.${name} \\{\\s*background: (#\\w+)`).exec(sheet)[1];
}

function bombermanPairs() {
  const { HERO_COLORS: hero, BREED_COLORS: monster, MARK_COLORS: mark, BOMB_BLACK: bomb, EXIT_GREEN: exit } = bomberman;
  return [
    ...among({ hero }),
    ...among({ label: bomberman.SEAT_COLORS }),
    ...among({ hero: hero[0], monster, bomb }),
    ...among({ power: bomberman.POWER_COLORS }),
    ...among({ mark }),
    ...against({ hero: hero[0] }, { pad: bomberman.START_PAD }),
    ...each(bomberman.BOARDS, ({ floors, wall, crate }) => [
      ...against({ floors }, { hero, monster, mark: mark.blast, bomb, exit, wall, crate: crate.frame }),
      ...among({ wall, crate: crate.frame }),
    ]),
  ];
}

function snakePairs() {
  const snakes = snake.COATS.map(({ ground }) => ground);
  const movers = { snakes, frog: snake.DART_FROG.skin, royalFrog: snake.ROYAL_FROG.skin };
  return [
    ...among(movers),
    ...among({ label: snake.SIDE_COLORS }),
    ...among({ power: snake.POWER_COLORS }),
    ...each(snake.LAWNS, ({ chequer, hedge, water }) => against({ chequer }, { ...movers, hedge, water: water[0] })),
  ];
}

function invadersPairs() {
  const { HULL_COLORS: hull, BOLT_COLORS: bolt, ENEMY_COLORS: enemy, POWER_COLORS: capsule } = invaders;
  const { BOMB_RED: bomb, DANGER: danger, SHIELD_TEAL: shield } = invaders;
  return [
    ...among({ hull }),
    ...among({ light: invaders.SEAT_LIGHTS }),
    ...among({ label: invaders.SEAT_COLORS }),
    ...among({ bolt, bomb }),
    ...among({ capsule, bomb }),
    ...among({ danger, miss: invaders.AMBER }),
    ...against({ enemy }, { hull }),
    ...against({ bomb, danger }, { hull, shield }),
    ...against({ deck: invaders.DECK }, { hull, bolt, enemy, capsule, bomb, danger, shield }),
  ];
}

function mazePairs() {
  const { paper, player, bonus, bomb } = maze.COLORS;
  return [
    ...among({ paper, player, bonus, enemy: maze.ENEMY_COLORS }),
    ...against({ bomb }, { paper, player }),
    ...among({ paper, teleporter: maze.PAIR_COLORS }),
  ];
}

/** By game, the pairs of colours that a player must tell apart. */
export const PAIRS = {
  connect4: [
    ...among({ marble: connect4.GLASS_COLORS }),
    ...among({ side: connect4.SIDE_COLORS, ...connect4.SIGN_COLORS }),
    ...among({ goodButton: toneOf('good'), badButton: toneOf('bad') }),
  ],
  invaders: invadersPairs(),
  bomberman: bombermanPairs(),
  snake: snakePairs(),
  maze: mazePairs(),
};
