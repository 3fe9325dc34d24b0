import { html, nothing, type TemplateResult } from 'lit-html';
import { keyed } from 'lit-html/directives/keyed.js';
import type { Button } from '../core/command';
import type { Notice, Readout } from '../sdk/game';
import type { Shortcut } from '../hub/input/bindings';
import { isSecondClick } from '../hub/input/pointer';
import type { Run } from '../hub/scenes/play-scene';
import { seatHints } from './cards/party';
import { icon, iconButton, type IconName } from './icons';
import { replayBar } from './replay';
import { ACTION_NAMES, goBack, SHORTCUT_EFFECTS } from './shortcuts';
import { styled } from './styled';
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

function readouts(ui: Ui, { visit }: Run): unknown {
  const show = (each: Readout | undefined): unknown =>
    each && html`<div><dt>${ui.say(each.label)}</dt><dd>${figure(ui, each)}</dd></div>`;
  const place = (_: Readout, at: number): unknown => watched(ui.watchers, () => visit.readouts[at], show);
  return watched(
    ui.watchers,
    () => visit.readouts.length,
    () => visit.readouts.map(place),
  );
}

function banner(ui: Ui, { visit }: Run): unknown {
  const show = (notice: Notice | null): unknown => {
    if (!notice) return nothing;
    const words = ui.say(notice.words);
    return keyed(
      notice,
      html`<p class="banner ${words.length > LONG_BANNER_LENGTH ? 'sentence' : ''}" aria-hidden="true">${words}</p>`,
    );
  };
  return watched(ui.watchers, () => visit.banner, show);
}

export function topBar(ui: Ui, run: Run): TemplateResult {
  const { plan } = run.visit;
  return html`<header class="top">
    <div class="place">
      <button class="tool" title="Menu (${ui.keyName('Escape')})" aria-label="Menu" @click=${() => goBack(ui)}>${icon('back')}</button>
      <h1>${ui.say(plan.game.title)}</h1>
      ${plan.setup.autoplay ? html`<span class="badge">${ui.t('Demo', 'Démo')}</span>` : nothing}
      ${plan.playback ? html`<span class="badge">${[ui.t('Replay', 'Rediffusion'), plan.playback.player.replay.name].filter(Boolean).join(' · ')}</span>` : nothing}
      ${plan.setup.daily ? html`<span class="badge">${ui.t('Daily', 'Défi du jour')}</span>` : nothing}
      ${run.pause === 'tool' ? html`<span class="badge">${ui.t('Paused', 'En pause')}</span>` : nothing}
    </div>
    <dl class="readouts">${readouts(ui, run)}</dl>
  </header>`;
}

export function directionKeys(ui: Ui, run: Run | null, place = 0): TemplateResult[] {
  const isSideways = run?.visit.plan.game.controls.steering === 'sideways';
  const directions: Button[] = isSideways ? ['left', 'right'] : ['up', 'left', 'down', 'right'];
  return directions.flatMap((direction) => ui.keys[direction].slice(place, place + 1).map((code) => ui.key(code)));
}

function hints(ui: Ui, run: Run): TemplateResult {
  const { hub, say } = ui;
  const { controls } = run.visit.plan.game;
  if (run.visit.plan.setup.autoplay) {
    return html`<button @click=${() => hub.restart({ autoplay: false })}>${icon('play')} ${ui.t('Play it yourself', 'Jouer vous-même')}</button>`;
  }
  if (run.visit.seats.length > 1) return html`${seatHints(ui, run)}`;
  const tap = (button: Button): void => {
    hub.begin();
    if (run.screen !== 'pause') run.visit.seat.tap(button);
  };
  return html`<span>${directionKeys(ui, run)} ${say(controls.move)}</span>
    ${(Object.keys(controls.buttons) as Button[]).map(
      (button) =>
        html`<button @click=${(event: MouseEvent) => (button === 'action' && isSecondClick(event)) || tap(button)}>${ui.keyFor(button)} ${say(controls.buttons[button]!)}</button>`,
    )}`;
}

export function bottomBar(ui: Ui, run: Run): TemplateResult {
  const { plan } = run.visit;
  const tool = (name: IconName, shortcut: Shortcut, pressed?: boolean): TemplateResult => {
    const label = `${ui.say(ACTION_NAMES[shortcut])} (${ui.keyName(ui.keys[shortcut][0]!)})`;
    return iconButton(name, label, () => SHORTCUT_EFFECTS[shortcut](ui), pressed);
  };
  return html`<footer class="bottom">
    ${plan.playback ? replayBar(ui, run, plan.playback) : html`<div class="hints">${hints(ui, run)}</div>`}
    ${banner(ui, run)}
    <div class="tools">
      ${tool(run.isRunning ? 'pause' : 'play', 'pause')} ${tool('restart', 'restart')} ${tool('camera', 'camera')}
      ${tool('wireframe', 'wireframe', plan.setup.lens === 'wireframe')} ${tool(ui.settings.muted ? 'muted' : 'sound', 'mute')}
      ${tool('fullscreen', 'fullscreen')} ${iconButton('settings', ui.t('Settings', 'Réglages'), () => ui.show('settings'))}
      ${tool('help', 'help')}
    </div>
  </footer>`;
}
