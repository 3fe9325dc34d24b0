import { html, nothing, type TemplateResult } from 'lit-html';
import type { Button } from '../core/command';
import { SHORTCUTS } from '../hub/input/bindings';
import { GameScene } from '../hub/scenes/game-scene';
import { ReplayScene } from '../hub/scenes/replay-scene';
import { seatHints } from './cards/party';
import { directionKeys } from './hud';
import { ACTION_NAMES } from './action-names';
import type { Ui } from './ui';

function entry(keys: unknown, meaning: string): TemplateResult {
  return html`<div><dt>${meaning}</dt><dd>${keys}</dd></div>`;
}

export function helpDialog(ui: Ui): TemplateResult {
  const { say, t, keys } = ui;
  const scene = ui.hub.scene instanceof GameScene ? ui.hub.scene : null;
  const game = scene?.game;
  const buttons = game?.controls.buttons ?? { action: ACTION_NAMES.action };
  const moveKeys = html`${directionKeys(ui, scene)} ${t('or', 'ou')} ${directionKeys(ui, scene, 1)}`;
  return html`${game ? html`<p>${say(scene.mode.goal ?? game.goal)}</p>` : nothing}
    <div class="columns">
      <section>
        <h3>${t('Play', 'Jouer')}</h3>
        <dl class="keys">
          ${entry(moveKeys, game ? say(game.controls.move) : t('Move', 'Se déplacer'))}
          ${(Object.keys(buttons) as Button[]).map((button) =>
            entry(
              keys[button].map((code) => ui.key(code)),
              say(buttons[button]!),
            ),
          )}
          ${game?.controls.mouse ? entry(t('Mouse', 'Souris'), say(game.controls.mouse)) : nothing}
          ${entry(t('Drag', 'Glisser'), t('Turn the view', 'Tourner la vue'))} ${entry(t('Wheel', 'Molette'), 'Zoom')}
        </dl>
        ${scene && scene.seats.length > 1 ? html`<p class="row">${seatHints(ui, scene)}</p>` : nothing}
        ${
          scene instanceof ReplayScene
            ? html`<p class="quiet">${t('In a replay, {left} and {right} jump 5 seconds, {up} and {down} change the speed, and {action} pauses.', 'En rediffusion, {left} et {right} sautent 5 secondes, {up} et {down} changent la vitesse, et {action} met en pause.')}</p>`
            : nothing
        }
        <h3>${t('Gamepad', 'Manette')}</h3>
        <p class="quiet">
          ${t(
            'Left stick or D-pad moves, right stick turns the view. A acts, B undoes or closes, X is wireframe, Y the camera, Start pauses and Back leaves.',
            'Stick gauche ou croix pour bouger, stick droit pour tourner la vue. A agit, B annule ou ferme, X fil de fer, Y caméra, Start pause et Back quitte.',
          )}
        </p>
      </section>
      <section>
        <h3>${t('In every game', 'Dans tous les jeux')}</h3>
        <dl class="keys">
          ${SHORTCUTS.map((shortcut) => entry(ui.keyFor(shortcut), say(ACTION_NAMES[shortcut])))}
          ${entry(ui.key('Escape'), 'Menu')}
        </dl>
      </section>
    </div>`;
}
