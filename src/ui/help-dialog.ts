import { html, nothing, type TemplateResult } from 'lit-html';
import type { Button } from '../core/command';
import { SHORTCUTS } from '../hub/input/bindings';
import { padButtonName } from '../hub/input/gamepads';
import { touchStyle } from '../hub/input/touch-style';
import { GameScene } from '../hub/scenes/game-scene';
import { ReplayScene } from '../hub/scenes/replay-scene';
import type { Game } from '../sdk/game';
import { ACTION_NAMES } from './action-names';
import { seatHints } from './cards/party';
import { controlWords } from './device-hints';
import { directionKeys } from './hud';
import type { Ui } from './ui';

function entry(keys: unknown, meaning: string): TemplateResult {
  return html`<div><dt>${meaning}</dt><dd>${keys}</dd></div>`;
}

function buttonsOf({ say }: Ui, game: Game | undefined): [Button, string][] {
  const buttons = game?.controls.buttons ?? { action: ACTION_NAMES.action };
  return (Object.keys(buttons) as Button[]).map((button) => [button, say(buttons[button]!)]);
}

function moveWords({ say, t }: Ui, game: Game | undefined): string {
  return game ? say(game.controls.move) : t('Move', 'Se déplacer');
}

/** What plays, and what works in every game. */
type Lists = [play: unknown[], always: unknown[]];

function keyLists(ui: Ui, scene: GameScene | null): Lists {
  const { say, t, keys } = ui;
  const game = scene?.game;
  const keysOf = (button: Button): unknown => keys[button].map((code) => ui.key(code));
  return [
    [
      entry(html`${directionKeys(ui, scene)} ${t('or', 'ou')} ${directionKeys(ui, scene, 1)}`, moveWords(ui, game)),
      buttonsOf(ui, game).map(([button, words]) => entry(keysOf(button), words)),
      game?.controls.mouse ? entry(t('Mouse', 'Souris'), say(game.controls.mouse)) : nothing,
      entry(t('Drag', 'Glisser'), t('Turn the view', 'Tourner la vue')),
      entry(t('Wheel', 'Molette'), 'Zoom'),
    ],
    [SHORTCUTS.map((each) => entry(ui.keyFor(each), say(ACTION_NAMES[each]))), entry(ui.keyFor('Escape'), 'Menu')],
  ];
}

function padLists(ui: Ui, scene: GameScene | null): Lists {
  const { say, t } = ui;
  return [
    [
      entry(t('Left stick or D-pad', 'Stick gauche ou croix'), moveWords(ui, scene?.game)),
      buttonsOf(ui, scene?.game).map(([button, words]) => entry(ui.keyFor(button), words)),
      scene?.gameView.sidebar
        ? entry(
            html`<kbd>${padButtonName('aside')}</kbd>`,
            t('The buttons beside the game', 'Les boutons à côté du jeu'),
          )
        : nothing,
      entry(t('Right stick', 'Stick droit'), t('Turn the view, or scroll', 'Tourner la vue, ou faire défiler')),
    ],
    [
      SHORTCUTS.filter(padButtonName).map((each) => entry(ui.keyFor(each), say(ACTION_NAMES[each]))),
      entry(ui.keyFor('undo'), t('Close a dialog', 'Fermer une fenêtre')),
      entry(ui.keyFor('Escape'), 'Menu'),
    ],
  ];
}

function touchLists(ui: Ui, scene: GameScene | null): Lists {
  const { t } = ui;
  const game = scene?.seats.length ? scene.game : undefined;
  const style = game && touchStyle(game.controls);
  const play = game && [
    entry(controlWords(ui, game, 'move'), moveWords(ui, game)),
    buttonsOf(ui, game).map(([button, words]) =>
      entry(button === 'action' ? controlWords(ui, game, button) : t('Its button', 'Son bouton'), words),
    ),
    style === 'swipe'
      ? entry(t('Keep the finger down', 'Sans lever le doigt'), t('Several in a row', 'Enchaîner'))
      : nothing,
    style === 'stick' && scene!.gameView.pick
      ? entry(t('Tap', 'Toucher'), t('Choose a place', 'Choisir un endroit'))
      : nothing,
  ];
  const turn = t('Turn the view', 'Tourner la vue');
  return [
    [play, !style || style === 'aim' ? entry(t('Drag', 'Glisser'), turn) : nothing],
    [entry(t('Two fingers', 'Deux doigts'), turn), entry(t('Pinch', 'Pincer'), 'Zoom')],
  ];
}

const LISTS = { keys: keyLists, pad: padLists, touch: touchLists };

export function helpDialog(ui: Ui): TemplateResult {
  const { say, t } = ui;
  const scene = ui.hub.scene instanceof GameScene ? ui.hub.scene : null;
  const [play, always] = LISTS[ui.device](ui, scene);
  return html`${scene ? html`<p>${say(scene.mode.goal ?? scene.game.goal)}</p>` : nothing}
    <div class="columns">
      <section>
        <h3>${t('Play', 'Jouer')}</h3>
        <dl class="keys">${play}</dl>
        ${scene && scene.seats.length > 1 ? html`<p class="row">${seatHints(ui, scene)}</p>` : nothing}
        ${
          scene instanceof ReplayScene && ui.device !== 'touch'
            ? html`<p class="quiet">${t('In a replay, {left} and {right} jump 5 seconds, {up} and {down} change the speed, and {action} pauses.', 'En rediffusion, {left} et {right} sautent 5 secondes, {up} et {down} changent la vitesse, et {action} met en pause.')}</p>`
            : nothing
        }
      </section>
      <section>
        <h3>${t('In every game', 'Dans tous les jeux')}</h3>
        <dl class="keys">${always}</dl>
      </section>
    </div>
    <p class="quiet">${t('Keys, a gamepad and touch all play. This page follows the one that you used last.', 'Clavier, manette et écran tactile jouent tous. Cette page suit le dernier utilisé.')}</p>`;
}
