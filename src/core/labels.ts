import { text, type Text } from './text';

export const SCORE = text('Score', 'Score');
export const LIVES = text('Lives', 'Vies');
export const LEVEL = text('Level', 'Niveau');
export const CLASSIC = text('Classic', 'Classique');
export const DIFFICULTY = text('Difficulty', 'Difficulté');
export const THEME = text('Theme', 'Décor');
export const THREE_DIFFICULTIES = {
  easy: text('Easy', 'Facile'),
  medium: text('Medium', 'Moyen'),
  hard: text('Hard', 'Difficile'),
};
export const UNDO = text('Undo', 'Annuler');
export const BOT = text('Bot', 'Robot');

export function levelName(number: number): Text {
  return text(`Level ${number}`, `Niveau ${number}`);
}

export function roundName(number: number): Text {
  return text(`Round ${number}`, `Manche ${number}`);
}

/** Of a seat, where the first `people` seats are people's. */
export function seatName(seat: number, people: number): Text {
  return seat < people ? text(`Player ${seat + 1}`, `Joueur ${seat + 1}`) : BOT;
}

export function withColor(name: Text, color: Text): Text {
  return text(`${name.en} (${color.en})`, `${name.fr} (${color.fr})`);
}
