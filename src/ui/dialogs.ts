// Loaded when the first one is opened.
import { text } from '../core/text';
import { calendarDialog } from './daily/calendar';
import { helpDialog } from './help-dialog';
import { levelPicker } from './medals/picker';
import { scoresDialog } from './scores-dialog';
import { settingsDialog } from './settings-dialog';

export const DIALOGS = {
  help: { title: text('How to play', 'Comment jouer'), body: helpDialog },
  calendar: { title: text('Daily challenge', 'Défi du jour'), body: calendarDialog },
  settings: { title: text('Settings', 'Réglages'), body: settingsDialog },
  scores: { title: text('Medals and high scores', 'Médailles et meilleurs scores'), body: scoresDialog },
  levels: { title: text('Levels and medals', 'Niveaux et médailles'), body: levelPicker },
};
