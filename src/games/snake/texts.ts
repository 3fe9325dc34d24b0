import { text, verbatim, type Text } from '../../core/text';
import type { Ending, Notice, Readout } from '../contract';
import { FROG_POINTS, pointsToClear, type Hazard, type SnakeEvent, type SnakeState } from './rules';

const CRASHES: Readonly<Record<Hazard, Text>> = {
  wall: text('You hit the wall', 'Vous avez heurté le mur'),
  hedge: text('You ran into a hedge', 'Vous avez foncé dans une haie'),
  pond: text('You fell into the pond', 'Vous avez plongé dans le bassin'),
  urn: text('You hit an urn', 'Vous avez heurté une vasque'),
  itself: text('You bit yourself', 'Votre serpent s’est mordu'),
};

export function readouts({ score, goal, snake, lives, layouts, layoutIndex }: SnakeState): Readout[] {
  const points: Readout = { kind: 'value', label: text('Score', 'Score'), value: verbatim(score) };
  if (goal === null) {
    return [points, { kind: 'value', label: text('Length', 'Longueur'), value: verbatim(snake.body.length) }];
  }
  return [
    points,
    { kind: 'value', label: text('Garden', 'Jardin'), value: verbatim(`${layoutIndex + 1} / ${layouts.length}`) },
    {
      kind: 'bar',
      label: text(`Goal ${goal}`, `Objectif ${goal}`),
      fraction: 1 - (goal - score) / pointsToClear(layoutIndex),
    },
    { kind: 'pips', label: text('Lives', 'Vies'), count: lives },
  ];
}

export function notice(event: SnakeEvent, state: SnakeState): Notice | null {
  if (state.outcome !== 'playing') return null;
  switch (event.type) {
    case 'ate':
      return { words: text(`Score ${state.score}`, `Score ${state.score}`), banner: false };
    case 'crashed':
      return { words: CRASHES[event.into], banner: true };
    case 'cleared':
      return { words: text('Garden cleared!', 'Jardin terminé !'), banner: true };
    case 'ready': {
      const garden = state.layoutIndex + 1;
      const words = event.newLayout ? text(`Garden ${garden}`, `Jardin ${garden}`) : text('Get ready', 'Préparez-vous');
      return { words, banner: true };
    }
    default:
      return null;
  }
}

export function ending({ score, snake, lawnSize }: SnakeState): Ending {
  const frogs = score / FROG_POINTS;
  const detail = text(
    `${frogs} ${frogs === 1 ? 'frog' : 'frogs'} eaten.`,
    `${frogs} ${frogs < 2 ? 'grenouille gobée' : 'grenouilles gobées'}.`,
  );
  if (snake.crashedInto) return { title: CRASHES[snake.crashedInto], detail };
  const title =
    snake.body.length === lawnSize
      ? text('You filled the garden!', 'Vous avez rempli le jardin !')
      : text('Every garden cleared!', 'Tous les jardins sont terminés !');
  return { title, detail };
}
