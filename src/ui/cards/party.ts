import { html, nothing, type TemplateResult } from 'lit-html';
import { PARTY_BUTTONS, seatKeys } from '../../hub/input/party';
import type { GameScene } from '../../hub/scenes/game-scene';
import { choices, counts } from '../choices';
import { controlWords } from '../device-hints';
import { styled } from '../styled';
import type { Ui } from '../ui';

/** How many people and bots play. */
export function partyChoices(ui: Ui, scene: GameScene): TemplateResult | typeof nothing {
  const { t } = ui;
  const { party } = scene.mode;
  if (!party) return nothing;
  const { players, bots } = scene.setup.options;
  const most = party.colors.length;
  const withPlayers = (count: string): void =>
    void scene.restart({ players: count, bots: Math.max(0, players + bots - Number(count)) });
  return html`<div class="pair">
    ${choices(ui, t('People', 'Joueurs'), counts(1, most), String(players), withPlayers)}
    ${choices(ui, t('Bots', 'Robots'), counts(Math.max(0, party.fewest - players), most - players), String(bots), (count) => void scene.restart({ bots: count }))}
  </div>`;
}

/** Each person's colour and keys, or pad. */
export function seatHints(ui: Ui, scene: GameScene): TemplateResult[] {
  const { game, mode } = scene;
  const isSideways = game.controls.steering === 'sideways';
  const buttons = PARTY_BUTTONS.filter(
    (button) => scene.seats[0]!.uses(button) && !(isSideways && /up|down/.test(button)),
  );
  return scene.seats.map((_, seat) => {
    const keys = seatKeys(ui.keys, seat);
    const pad = ui.hub.input.padSeats.pads[seat];
    const isTouch = seat === 0 && ui.device === 'touch';
    const keyHints = isTouch
      ? html`<kbd>${controlWords(ui, game, 'move')}</kbd>`
      : buttons.map((button) => ui.key(keys[button][0] ?? ''));
    return html`<span class="seat" ${styled({ '--accent': mode.party?.colors[seat] })}>
      <b class="badge">${ui.t('P', 'J')}${seat + 1}</b>
      ${pad === undefined || isTouch ? keyHints : `${ui.t('Pad', 'Manette')} ${pad + 1}`}
    </span>`;
  });
}
