import { html, nothing, type TemplateResult } from 'lit-html';
import { text } from '../core/text';
import type { OptionParser } from '../hub/links/option-parser';
import { GameScene } from '../hub/scenes/game-scene';
import { icon } from './icons';
import { proceed } from './shortcuts';
import { touchPad } from './touch-pad';
import type { Embed, Ui } from './ui';
import { controlNames, loadLabels, viewControl } from './view-controls';

/** In a list of controls, this stands for the open tools' sheets. */
export const SHEETS = 'sheets';

const WANTED = text(
  'a switch, number or choice of the view, or pause, camera or sheets',
  'un interrupteur, un nombre ou un choix de la vue, ou pause, camera ou sheets',
);

/** The names in a list as people write it, each in its own spelling. */
export function parseControls(list: string, known: readonly string[], parser: OptionParser): string[] {
  const typed = list.split(/[\s,;]+/).filter(Boolean);
  const names = typed.flatMap((each) => {
    const name = [...known, SHEETS].find((one) => one.toLowerCase() === each.toLowerCase());
    if (!name) parser.refuse('control', each, WANTED);
    return name ?? [];
  });
  return [...new Set(names)];
}

/** `embed=1`: the picture and the chosen controls alone. Without a list, they are those of a lesson's stop. */
export async function createEmbed(ui: Ui, list: string | null, parser: OptionParser): Promise<Embed> {
  const chosen = list === null ? null : parseControls(list, controlNames(ui.hub), parser);
  await loadLabels(ui.hub, chosen ?? []);
  const names = (): readonly string[] => chosen ?? ui.extensions.flatMap((each) => each.controls?.() ?? []);

  function playButton(): unknown {
    const { scene } = ui.hub;
    if (!(scene instanceof GameScene) || scene.phase === 'play') return nothing;
    if (scene.phase === 'end' ? scene.setup.autoplay : names().includes('pause')) return nothing;
    return html`<button class="primary" @click=${() => proceed(ui)}>${icon('play')} ${ui.t('Play', 'Jouer')}</button>`;
  }

  return {
    get showsSheets() {
      return names().includes(SHEETS);
    },
    template: (): TemplateResult =>
      html`<main class="run embed">
        <div class="side">${ui.sheets}</div>
        <div class="play-area">${playButton()}</div>
        ${ui.hub.scene instanceof GameScene ? touchPad(ui, ui.hub.scene) : nothing}
        <div class="controls">${names().map((name) => viewControl(ui, name))}</div>
      </main>`,
  };
}
