import { text, type Text } from './text';

export const SCORE = text('Score', 'Score');
export const LIVES = text('Lives', 'Vies');
export const LEVEL = text('Level', 'Niveau');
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
