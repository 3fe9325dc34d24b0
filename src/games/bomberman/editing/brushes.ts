import { text, type Brush, type Text } from '../../../sdk';

const BOMB = 'M11 8a6 6 0 1 0 .01 0M15 9.5 17 7q1-2.5 3.5-2';
const EYES = 'M9.5 11v1M14.5 11v1';
const HIDES = text('On a crate, it is hidden inside.', 'Sur une caisse, il s’y cache.');

function piece(id: string, key: number, label: Text, color: string, glyph: string): Brush {
  return { id, key, label, color, glyph, stroke: 'trail' };
}

function item(id: string, key: number, label: Text, color: string, glyph: string, hint = HIDES): Brush {
  return { id, key, label, color, glyph, stroke: 'drop', hint };
}

export const BRUSHES: readonly Brush[] = [
  piece('wall', 1, text('Wall', 'Mur'), '#f4f2ec', 'M4 5h16v14H4zM4 12h16M10 5v7M15 12v7'),
  piece('crate', 2, text('Crate', 'Caisse'), '#7ab8ff', 'M4.5 4.5h15v15h-15zM4.5 4.5l15 15M19.5 4.5l-15 15'),
  piece('bomb', 3, text('Lit bomb', 'Bombe'), '#ffb070', BOMB),
  item('exit', 4, text('Exit', 'Sortie'), '#7df0d0', 'M6 20V10a6 6 0 0 1 12 0v10zM14.5 14v.1'),
  item(
    'wanderer',
    5,
    text('Wanderer', 'Flâneur'),
    '#d29bff',
    `M5 19v-7a7 7 0 0 1 14 0v7l-3.5-2-3.5 2-3.5-2z${EYES}`,
    text('It roams. With no enemy drawn, the game adds three.', 'Il erre. Sans aucun ennemi, le jeu en ajoute trois.'),
  ),
  item(
    'chaser',
    6,
    text('Chaser', 'Traqueur'),
    '#6cf0b4',
    `M5 4l4 3h6l4-3v15H5z${EYES}M8.5 15.5h7`,
    text('It hunts the player.', 'Il traque le joueur.'),
  ),
  item(
    'dodger',
    7,
    text('Dodger', 'Esquiveur'),
    '#ffe45c',
    `M12 2.5 15 6l4.5-.5-1 4.5 3 3-4 2-.5 5-5-1.5L7 20l-.5-5-4-2 3-3-1-4.5L9 6z${EYES}`,
    text('It keeps clear of bombs.', 'Il évite les bombes.'),
  ),
  item('bombs', 8, text('+ Bomb', '+ Bombe'), '#7fd4ff', `${BOMB}M8.5 14h5M11 11.5v5`),
  item('range', 8, text('Range', 'Portée'), '#ff8f8f', 'M12 3c1 4 6 6 6 11.5a6 6 0 0 1-12 0c0-2.5 1.5-4 3-5.5l1.5 2z'),
  item('speed', 8, text('Speed', 'Vitesse'), '#bb9cff', 'M13.5 3 5.5 13.5H11L10.5 21l8-10.5H13z'),
  item('kick', 9, text('Kick', 'Pied'), '#8ff0a0', 'M6 4h6v8l7.5 3v4.5H6z'),
  item('throw', 9, text('Throw', 'Lancer'), '#ff9fd6', 'M4 19C5 6 14 3 19 14M14.5 13l5 2 1.5-5'),
];
