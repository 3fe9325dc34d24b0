import { html, type TemplateResult } from 'lit-html';
import { MAX_NAME_LENGTH, text, verbatim } from '../core/text';
import { forgetParameter } from '../hub/links/address';
import { exportAll } from '../hub/storage/backup';
import { today } from '../hub/links/daily';
import { openFile } from '../hub/links/open';
import { choices } from './choices';
import { download } from './download';
import { fileButton } from './file-button';
import { keySettings } from './key-settings';
import { PRESS_SOUND } from './sounds';
import type { Ui } from './ui';

const LANGUAGE_NAMES = { en: verbatim('English'), fr: verbatim('Français') };
const QUALITY_NAMES = {
  auto: text('Automatic', 'Automatique'),
  low: text('Low', 'Basse'),
  high: text('High', 'Haute'),
};
const MOTION_NAMES = {
  system: text('System', 'Auto'),
  full: text('Full', 'Toutes'),
  reduced: text('Reduced', 'Réduites'),
};
const SOUND_NAMES = { on: text('On', 'Activé'), off: text('Off', 'Coupé') };

function volume(ui: Ui, name: 'effects' | 'music', label: string): TemplateResult {
  const change = ({ target }: Event): void => {
    ui.set(name, (target as HTMLInputElement).valueAsNumber);
    if (name === 'effects') ui.hub.speaker.play(PRESS_SOUND);
  };
  return html`<label class="choices">
    <span class="label">${label}</span>
    <input type="range" min="0" max="1" step="0.05" .value=${String(ui.settings[name])} @input=${change} />
  </label>`;
}

function playerName(ui: Ui): TemplateResult {
  return html`<label class="choices">
    <span class="label">${ui.t('Name for new scores', 'Nom des prochains scores')}</span>
    <input class="name" value=${ui.settings.name} maxlength=${MAX_NAME_LENGTH} spellcheck="false" placeholder=${ui.t('Player', 'Joueur')}
      @input=${({ target }: Event) => ui.set('name', (target as HTMLInputElement).value.trim())} />
  </label>`;
}

function storedData(ui: Ui): TemplateResult {
  const { hub, t } = ui;
  // The dialog closes first, since it would cover the message.
  const save = (): void =>
    void exportAll(hub.store, hub.scores).then(
      (file) => download(file, `facet-arcade-${today()}.backup`),
      (error: unknown) => {
        ui.show(null);
        hub.messages.addRefusal(text('Nothing was exported.', 'Rien n’a été exporté.'), error);
      },
    );
  const load = (file: File): void => {
    ui.show(null);
    void openFile(hub, file, false);
  };
  return html`<div class="choices">
    <span class="label">${t('Scores, medals, replays, levels', 'Scores, médailles, rediffusions, niveaux')}</span>
    <div><button @click=${save}>${t('Export', 'Exporter')}</button>${fileButton(t('Import…', 'Importer…'), load)}</div>
  </div>`;
}

export function settingsDialog(ui: Ui): TemplateResult {
  const { t, settings } = ui;
  return html`<div class="columns settings">
    <section>
      ${choices(ui, t('Language', 'Langue'), LANGUAGE_NAMES, settings.language, (language) => {
        forgetParameter('lang');
        ui.set('language', language);
      })}
      ${choices(ui, t('Quality', 'Qualité'), QUALITY_NAMES, settings.quality, (quality) => {
        forgetParameter('quality');
        ui.set('quality', quality);
      })}
      ${choices(ui, t('Motion', 'Animations'), MOTION_NAMES, settings.motion, (motion) => ui.set('motion', motion))}
      ${choices(ui, t('Sound', 'Son'), SOUND_NAMES, settings.muted ? 'off' : 'on', (sound) => ui.set('muted', sound === 'off'))}
      ${volume(ui, 'effects', t('Effects', 'Effets'))} ${volume(ui, 'music', t('Music', 'Musique'))}
      ${playerName(ui)} ${storedData(ui)}
    </section>
    ${keySettings(ui)}
  </div>`;
}
