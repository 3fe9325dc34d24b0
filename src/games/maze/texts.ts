import {
  LEVEL,
  levelName,
  LIVES,
  SCORE,
  text,
  titled,
  verbatim,
  type Ending,
  type Notice,
  type Readout,
  type Text,
} from '../../sdk';
import { multiple } from './scoring';
import type { Event, State } from './state';

/** More bombs than this are shown as a number. */
const MOST_PIPS = 6;

const BOMBS = text('Bombs', 'Bombes');
const STREAK = text('Streak', 'Série');
const BONUSES = text('Bonuses', 'Bonus');

function levelTitle({ level: { name }, levelIndex }: State): Text {
  return name ? titled(levelName(levelIndex + 1), name) : levelName(levelIndex + 1);
}

/** A level's hint may begin with the usual key for a bomb, which stands for the one that is bound. */
function worded({ en, fr }: Text): Text {
  const usualKey = /^(Space(?= lays)|Espace(?= pose))/;
  return text(en.replace(usualKey, '{action}'), fr.replace(usualKey, '{action}'));
}

export function readouts(state: State): Readout[] {
  const { score, streak, bonusesLeft, bombsLeft, level, levelIndex, levels, lives, phase, tick } = state;
  const scoreReadout: Readout = { kind: 'value', label: SCORE, value: verbatim(score) };
  const livesReadout: Readout = { kind: 'pips', label: LIVES, count: lives };
  // A banner fades, whereas this stays for as long as the level waits.
  if (phase === 'ready' && tick > 0) {
    const title = levelTitle(state);
    const prompt = text('Press {action} to start', 'Appuyez sur {action}');
    const label = level.hint ? text(`${title.en} · ${prompt.en}`, `${title.fr} · ${prompt.fr}`) : title;
    return [
      scoreReadout,
      { kind: 'value', label, value: level.hint ? worded(level.hint) : prompt, color: '#ffd34d' },
      livesReadout,
    ];
  }

  return [
    scoreReadout,
    {
      kind: 'value',
      label: STREAK,
      value: verbatim(`×${multiple(streak)}`),
      color: multiple(streak) > 1 ? '#ffd34d' : undefined,
    },
    { kind: 'value', label: BONUSES, value: verbatim(bonusesLeft) },
    { kind: 'value', label: LEVEL, value: verbatim(`${levelIndex + 1}/${levels.length}`) },
    bombsLeft > 0 && bombsLeft <= MOST_PIPS
      ? { kind: 'pips', label: BOMBS, count: bombsLeft }
      : { kind: 'value', label: BOMBS, value: verbatim(bombsLeft) },
    livesReadout,
  ];
}

export function notice(event: Event, state: State): Notice | null {
  const { lives, bombsLeft, level } = state;
  switch (event.type) {
    case 'ready': {
      const title = levelTitle(state);
      return { banner: true, words: text(`${title.en}. Press {action}`, `${title.fr}. Appuyez sur {action}`) };
    }
    case 'started':
      // Later levels have shown their hint while they waited.
      return level.hint && { banner: state.tick === 1, words: worded(level.hint) };
    case 'caught':
      return {
        banner: lives > 0,
        words: text(`Caught! You lost a life: ${lives} left`, `Attrapé ! Une vie perdue : il en reste ${lives}`),
      };
    case 'blasted':
      return { banner: false, words: text('An enemy hit your bomb', 'Un ennemi a heurté votre bombe') };
    case 'bombRefused':
      return bombsLeft > 0 ? null : { banner: true, words: text('No bombs left', 'Plus de bombes') };
    case 'noRoute':
      return { banner: false, words: text('No way there from here', 'Aucun chemin n’y mène d’ici') };
    case 'finished':
      return {
        banner: true,
        words: event.extraLife
          ? text(`Flawless! +${event.points} and a life`, `Sans faute ! +${event.points} et une vie`)
          : text(`Level finished! +${event.points}`, `Niveau terminé ! +${event.points}`),
      };
    default:
      return null;
  }
}

export function ending({ phase, levelIndex, bonusesLeft, lives }: State): Ending {
  if (phase === 'victory') {
    return {
      title: text('Victory!', 'Victoire !'),
      detail: text(
        `You collected every bonus, with ${lives} ${lives === 1 ? 'life' : 'lives'} to spare.`,
        `Vous avez ramassé tous les bonus, avec ${lives} ${lives === 1 ? 'vie' : 'vies'} en réserve.`,
      ),
    };
  }
  return {
    title: text('Game over', 'Partie terminée'),
    detail: text(
      `An enemy took your last life on level ${levelIndex + 1}, with ${bonusesLeft} ${bonusesLeft === 1 ? 'bonus' : 'bonuses'} to go.`,
      `Un ennemi a pris votre dernière vie au niveau ${levelIndex + 1}, à ${bonusesLeft} bonus du but.`,
    ),
  };
}
