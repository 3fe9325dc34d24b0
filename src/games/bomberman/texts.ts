import {
  eitherOf,
  LEVEL,
  levelName,
  LIVES,
  roundName,
  SCORE,
  text,
  titled,
  verbatim,
  type Ending,
  type Notice,
  type Readout,
  type Text,
} from '../../sdk';
import { battleEnding, battleReadouts, knockoutWords, roundWords, sideName } from './battle-texts';
import { bombsOf, MOST_POWERS, rangeOf } from './heroes';
import type { Power } from './level';
import { MODES } from './modes';
import type { Event, Hero, State } from './state';

const COMBO = text('Combo', 'Combo');
const CRATES = text('Crates', 'Caisses');
const MONSTERS = text('Monsters', 'Monstres');
const BOMBS = text('Bombs', 'Bombes');
const RANGE = text('Range', 'Portée');
const EXIT_OPEN: Readout = {
  kind: 'value',
  label: text('Exit', 'Sortie'),
  value: text('Open', 'Ouverte'),
  color: '#74f0a8',
};

export function readouts(state: State): Readout[] {
  const { combo, cratesLeft, enemiesLeft } = state;
  const hero = state.heroes[0]!;
  const { goal } = MODES[state.mode];
  if (goal === 'survival') return battleReadouts(state);
  const score: Readout = { kind: 'value', label: SCORE, value: verbatim(state.score) };
  const level: Readout = { kind: 'value', label: LEVEL, value: verbatim(`${state.level}/${state.levels.length}`) };
  const lives: Readout = { kind: 'pips', label: LIVES, count: state.lives };
  if (goal === 'crates') {
    return [
      score,
      { kind: 'value', label: COMBO, value: verbatim(`×${combo}`), color: combo > 1 ? '#ffd34d' : undefined },
      { kind: 'value', label: CRATES, value: verbatim(cratesLeft), color: '#8cc4ff' },
      level,
      lives,
    ];
  }
  return [
    score,
    enemiesLeft > 0 ? { kind: 'value', label: MONSTERS, value: verbatim(enemiesLeft), color: '#d8b0ff' } : EXIT_OPEN,
    { kind: 'value', label: BOMBS, value: verbatim(bombsOf(hero)) },
    { kind: 'value', label: RANGE, value: verbatim(rangeOf(state, hero)) },
    level,
    lives,
  ];
}

function powerWords(state: State, hero: Hero, power: Power): Text {
  const [bombs, range] = [bombsOf(hero), rangeOf(state, hero)];
  return {
    bombs: text(`${bombs} bombs at once`, `${bombs} bombes à la fois`),
    range: text(`Blasts reach ${range} cells`, `Portée de ${range} cases`),
    speed:
      hero.powers.speed < MOST_POWERS.speed ? text('Faster!', 'Plus vite !') : text('Top speed!', 'Vitesse maximale !'),
    kick: text('Kick: walk into a bomb', 'Coup de pied : foncez dans une bombe'),
    throw: text('Throw: press again on your bomb', 'Lancer : appuyez de nouveau sur votre bombe'),
  }[power];
}

function briefing({ mode, level, levels, round }: State): Text {
  const { name, nameFr } = levels[level - 1]!;
  const count = MODES[mode].goal === 'survival' ? roundName(round) : levelName(level);
  const title = eitherOf(name, nameFr);
  return title ? titled(count, title) : count;
}

export function notice(event: Event, state: State): Notice | null {
  const { lives, level, outcome, cratesLeft } = state;
  const isClassic = MODES[state.mode].goal === 'crates';
  switch (event.type) {
    case 'briefed':
      return { banner: true, words: briefing(state) };
    case 'hinted': {
      const { hint, hintFr } = state.levels[level - 1]!;
      const words = eitherOf(hint, hintFr);
      return words && { banner: true, words };
    }
    case 'poweredUp': {
      if (event.seat >= state.players) return null;
      const words = powerWords(state, state.heroes[event.seat]!, event.power);
      const { en, fr } = sideName(state, event.seat);
      return { banner: true, words: state.players > 1 ? text(`${en} · ${words.en}`, `${fr} · ${words.fr}`) : words };
    }
    case 'enemyBlownUp':
      return {
        banner: false,
        words: text(`Monsters left: ${state.enemiesLeft}`, `Monstres restants : ${state.enemiesLeft}`),
      };
    case 'exitOpened':
      return { banner: true, words: text('The exit is open!', 'La sortie est ouverte !') };
    case 'knockedOut':
      return { banner: true, words: knockoutWords(state, event.seat, event.blame) };
    case 'closingSoon':
      return { banner: true, words: text('The walls are closing in!', 'Les murs se referment !') };
    case 'roundOver':
      return { banner: outcome === 'playing', words: roundWords(state, event.winner) };
    case 'caught':
      return {
        banner: outcome === 'playing',
        words:
          event.enemy === -1
            ? text(`Burnt! You lost a life: ${lives} left`, `Grillé ! Une vie perdue : il en reste ${lives}`)
            : text(`Caught! You lost a life: ${lives} left`, `Attrapé ! Une vie perdue : il en reste ${lives}`),
      };
    case 'levelCleared':
      return {
        banner: outcome === 'playing',
        words: event.flawless
          ? text(`Flawless! +${event.bonus}`, `Sans faute ! +${event.bonus}`)
          : text(`Level cleared! +${event.bonus}`, `Niveau terminé ! +${event.bonus}`),
      };
    case 'levelStarted':
      return isClassic ? { banner: true, words: levelName(level) } : null;
    case 'blast':
      if (event.crates.length === 0 || !isClassic) return null;
      return {
        banner: false,
        words: text(
          `${event.points} points. Crates left: ${cratesLeft}`,
          `${event.points} points. Caisses restantes : ${cratesLeft}`,
        ),
      };
    default:
      return null;
  }
}

export function ending(state: State): Ending {
  const { outcome, level, cratesLeft, enemiesLeft, lives } = state;
  const { goal } = MODES[state.mode];
  if (goal === 'survival') return battleEnding(state);
  if (outcome === 'won') {
    return {
      title:
        goal === 'exit'
          ? text('You made it out!', 'Vous voilà dehors !')
          : text('Every crate cleared!', 'Plus une seule caisse !'),
      detail: text(
        `You won with ${lives} ${lives === 1 ? 'life' : 'lives'} to spare.`,
        `Vous gagnez avec ${lives} ${lives === 1 ? 'vie' : 'vies'} en réserve.`,
      ),
    };
  }
  if (goal === 'exit') {
    return {
      title: text('You lost', 'Vous avez perdu'),
      detail: text(
        `Your last life went on level ${level}. Monsters left: ${enemiesLeft}.`,
        `Vous avez perdu votre dernière vie au niveau ${level}. Monstres restants : ${enemiesLeft}.`,
      ),
    };
  }
  return {
    title: text('You lost', 'Vous avez perdu'),
    detail: text(
      `An enemy took your last life on level ${level}, with ${cratesLeft} ${cratesLeft === 1 ? 'crate' : 'crates'} to go.`,
      `Un ennemi a pris votre dernière vie au niveau ${level}, à ${cratesLeft} ${cratesLeft === 1 ? 'caisse' : 'caisses'} du but.`,
    ),
  };
}
