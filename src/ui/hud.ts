import { html, nothing, type TemplateResult } from 'lit-html';
import { guard } from 'lit-html/directives/guard.js';
import { keyed } from 'lit-html/directives/keyed.js';
import type { Button } from '../core/command';
import type { Readout } from '../sdk/game';
import type { Shortcut } from '../hub/input/bindings';
import { isSecondClick } from '../hub/input/pointer';
import { dragOf } from '../hub/input/touch-style';
import type { GameScene } from '../hub/scenes/game-scene';
import { ReplayScene } from '../hub/scenes/replay-scene';
import { seatHints } from './cards/party';
import { rivalReadout } from './challenge';
import { controlWords, directionsOf } from './device-hints';
import { icon, iconButton, type IconName } from './icons';
import { replayBar } from './replay';
import { ACTION_NAMES } from './action-names';
import { SHORTCUT_EFFECTS } from './shortcuts';
import { styled } from './styled';
import { hasActionButton } from './touch-pad';
import type { Ui } from './ui';
import { watched } from './watched';

const MAX_PIPS = 6;
const SENTENCE_LENGTH = 16;
const LONG_BANNER_LENGTH = 32;

function figure(ui: Ui, readout: Readout): TemplateResult {
  if (readout.kind === 'value')
    return html`<span class=${ui.say(readout.value).length > SENTENCE_LENGTH ? 'sentence' : ''} ${styled({ color: readout.color })}>${ui.say(readout.value)}</span>`;
  if (readout.kind === 'bar') {
    const percent = Math.round(readout.fraction * 100);
    return html`<span class="bar" role="img" aria-label="${percent}%"><i ${styled({ width: `${percent}%`, background: readout.color })}></i></span>`;
  }
  if (readout.count < 1 || readout.count > MAX_PIPS) return html`${readout.count}`;
  const pips = Array.from({ length: readout.count }, () => html`<i></i>`);
  return html`<span class="pips" role="img" aria-label=${readout.count}>${pips}</span>`;
}

function readouts(ui: Ui, { game, session }: GameScene): unknown {
  const all = game.readouts(session.state);
  // Most events change none of them.
  return guard([JSON.stringify(all), ui.settings.language], () =>
    all.map((each) => html`<div><dt>${ui.say(each.label)}</dt><dd>${figure(ui, each)}</dd></div>`),
  );
}

function banner(ui: Ui, { banner: notice }: GameScene): unknown {
  if (!notice) return nothing;
  const words = ui.say(notice.words);
  return keyed(
    notice,
    html`<p class="banner ${words.length > LONG_BANNER_LENGTH ? 'sentence' : ''}" aria-hidden="true">${words}</p>`,
  );
}

export function topBar(ui: Ui, scene: GameScene): TemplateResult {
  const { game, setup } = scene;
  const badges = [
    setup.autoplay && ui.t('Demo', 'Démo'),
    scene instanceof ReplayScene &&
      [ui.t('Replay', 'Rediffusion'), scene.playback.replay.name].filter(Boolean).join(' · '),
    setup.daily && ui.t('Daily', 'Défi du jour'),
    scene.pausedBy === 'tool' && ui.t('Paused', 'En pause'),
  ];
  return html`<header class="top">
    <div class="place">
      <button class="tool" title="Menu (${ui.keyName('Escape')})" aria-label="Menu" @click=${() => scene.back()}>${icon('back')}</button>
      <h1>${ui.say(game.title)}</h1>
      ${badges.filter(Boolean).map((words) => html`<span class="badge">${words}</span>`)}
    </div>
    <dl class="readouts">${watched(ui.watchers, () => [readouts(ui, scene), rivalReadout(ui, scene)])}</dl>
  </header>`;
}

export function directionKeys(ui: Ui, scene: GameScene | null, place = 0): TemplateResult[] {
  return directionsOf(scene?.game.controls).flatMap((direction) =>
    ui.keys[direction].slice(place, place + 1).map((code) => ui.key(code)),
  );
}

function hints(ui: Ui, scene: GameScene): TemplateResult {
  const { hub, say } = ui;
  const { controls } = scene.game;
  if (scene.setup.autoplay) {
    return html`<button @click=${() => scene.restart({ autoplay: false })}>${icon('play')} ${ui.t('Play it yourself', 'Jouer vous-même')}</button>`;
  }
  if (scene.seats.length > 1) return html`${seatHints(ui, scene)}`;
  const gesture = (control: 'move' | Button): TemplateResult =>
    html`<kbd>${controlWords(ui, scene.game, control)}</kbd>`;
  const hint = (button: Button): unknown => {
    const words = say(controls.buttons[button]!);
    const isGesture = ui.device === 'touch' && button === 'action';
    if (isGesture && hasActionButton(controls)) return nothing;
    if (isGesture && dragOf(controls)) return html`<span>${gesture(button)} ${words}</span>`;
    const press = (event: MouseEvent): unknown =>
      (button === 'action' && isSecondClick(event)) || hub.input.tap(button);
    return html`<button @click=${press}>${isGesture ? gesture(button) : ui.keyFor(button)} ${words}</button>`;
  };
  // On a phone, a longer hint would take a second row from the board.
  const move = ui.device === 'touch' && controls.touch === 'aim' ? ui.t('Aim', 'Viser') : say(controls.move);
  return html`<span>${ui.device === 'keys' ? directionKeys(ui, scene) : gesture('move')} ${move}</span>
    ${(Object.keys(controls.buttons) as Button[]).map(hint)}`;
}

/** A button that does what a shortcut does. */
export function shortcutButton(ui: Ui, name: IconName, shortcut: Shortcut, pressed?: boolean): TemplateResult {
  const label = ui.say(ACTION_NAMES[shortcut]) + (ui.device === 'touch' ? '' : ` (${ui.nameFor(shortcut)})`);
  return iconButton(name, label, () => SHORTCUT_EFFECTS[shortcut](ui), pressed);
}

/** Those that every stage scene has. */
export function viewButtons(ui: Ui): TemplateResult {
  return html`${shortcutButton(ui, 'camera', 'camera')} ${shortcutButton(ui, 'wireframe', 'wireframe', ui.hub.scene?.view.lens === 'wireframe')}
    ${shortcutButton(ui, ui.settings.muted ? 'muted' : 'sound', 'mute')} ${shortcutButton(ui, 'fullscreen', 'fullscreen')}
    ${iconButton('settings', ui.t('Settings', 'Réglages'), () => ui.show('settings'))}`;
}

/** A bar's buttons. A phone shows the first, and folds the others into a list that also opens the panel. */
export function toolBar(ui: Ui, first: unknown, others: unknown): TemplateResult {
  const [more, graphics] = [ui.t('More', 'Plus'), ui.t('Graphics', 'Graphismes')];
  const openPanel = ({ target }: Event): void => {
    (target as Element).closest<HTMLElement>('[popover]')!.hidePopover();
    ui.isPanelOpen = !ui.isPanelOpen;
  };
  return html`<div class="tools">
    ${first}
    <button class="tool unfold" popovertarget="folded-tools" title=${more} aria-label=${more}>${icon('more')}</button>
    <div class="folded" id="folded-tools" popover>
      ${others} <button class="open-panel" @click=${openPanel}>${icon('lab')} ${graphics}</button>
    </div>
  </div>`;
}

export interface BarParts {
  hints?: unknown;
  /** In place of pause and restart. */
  timeButtons?: unknown;
}

export function bottomBar(ui: Ui, scene: GameScene, parts: BarParts): TemplateResult {
  return html`<footer class="bottom">
    ${scene instanceof ReplayScene ? replayBar(ui, scene) : html`<div class="hints">${parts.hints ?? hints(ui, scene)}</div>`}
    <div class="gap">${watched(ui.watchers, () => banner(ui, scene))}</div>
    ${toolBar(ui, parts.timeButtons ?? shortcutButton(ui, scene.isRunning ? 'pause' : 'play', 'pause'), [
      parts.timeButtons ? nothing : shortcutButton(ui, 'restart', 'restart'),
      viewButtons(ui),
      shortcutButton(ui, 'help', 'help'),
    ])}
  </footer>`;
}
