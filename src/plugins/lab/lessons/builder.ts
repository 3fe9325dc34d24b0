import { html, nothing, type TemplateResult } from 'lit-html';
import { live } from 'lit-html/directives/live.js';
import { text, verbatim } from '../../../core/text';
import { dropDown } from '../../../ui/choices';
import { copyLink } from '../../../ui/copy-link';
import { download } from '../../../ui/download';
import { SHEETS } from '../../../ui/embed';
import { copyEmbedCode, movedControls, suggestedControls, viewLink } from '../../../ui/embed-code';
import { fileButton } from '../../../ui/file-button';
import { iconButton } from '../../../ui/icons';
import type { Ui } from '../../../ui/ui';
import { controlNames, labelOf } from '../../../ui/view-controls';
import { Drafts } from './drafts';
import { faultTexts } from './library';
import { NOT_OPENED } from './player';
import { printView } from './view';

export const ADD_STOP = text('Add this view as a stop', 'Ajouter cette vue comme étape');
const NO_LINK = text('No link was made.', 'Aucun lien n’a été créé.');
const SHEETS_LABEL = text('The tools’ sheets', 'Les fiches des outils');

/** The sheet on which a lesson is written. */
export class Builder {
  readonly drafts: Drafts;
  private readonly ui: Ui;
  private title = '';
  /** Null until the lecturer overrules the suggested controls. */
  private picked: readonly string[] | null = null;
  private isPrepared = false;

  constructor(ui: Ui) {
    this.ui = ui;
    this.drafts = new Drafts(ui.hub);
  }

  private get controls(): readonly string[] {
    return this.picked ?? suggestedControls(this.ui);
  }

  async addStop(): Promise<void> {
    const { ui, drafts } = this;
    await ui.hub.plugins.loadFor();
    await drafts.addStop(this.title, printView(await viewLink(ui)), this.controls);
    [this.title, this.picked] = ['', null];
    await ui.hub.setView({ lessons: true });
    ui.hub.changed.flush();
    const editor = document.querySelector('.lesson textarea');
    editor?.scrollTo(0, editor.scrollHeight);
    ui.hub.messages.tell(text(`Stop ${drafts.stopCount} is added.`, `L’étape ${drafts.stopCount} est ajoutée.`));
  }

  template(): TemplateResult {
    const { ui, drafts } = this;
    const { hub, say, t } = ui;
    if (!this.isPrepared) void Promise.all([hub.plugins.loadFor(), drafts.check()]);
    this.isPrepared = true;
    const stored = drafts.all.map(({ id, name }) => [id, name] as const);
    return html`<header>
        <h3>${t('Lessons', 'Leçons')}</h3>
        ${iconButton('close', t('Close', 'Fermer'), () => void hub.setView({ lessons: false }))}
      </header>
      <input class="field" aria-label=${t('The stop’s title', 'Titre de l’étape')} placeholder=${t('The stop’s title', 'Titre de l’étape')}
        maxlength="80" .value=${live(this.title)} @input=${({ target }: Event) => (this.title = (target as HTMLInputElement).value)} />
      ${this.controlPicker()}
      <div class="row">
        <button class="on" @click=${() => this.addStop()}>${say(ADD_STOP)}</button>
        <button @click=${() => copyEmbedCode(ui, this.controls)}>${t('Copy embed code', 'Copier le code d’intégration')}</button>
      </div>
      ${dropDown(t('Lesson', 'Leçon'), stored, drafts.current?.id ?? '', (id) => void drafts.choose(id))} ${this.editor()}
      <div class="row">
        <button @click=${() => drafts.create()}>${t('New', 'Nouvelle')}</button>
        ${fileButton(t('Open a file…', 'Ouvrir…'), (file) => drafts.open(file))}
        <button @click=${() => hub.scenes.enter({ game: null, options: { tour: 1 } })}>${t('Tour', 'Visite')}</button>
      </div>`;
  }

  private controlPicker(): TemplateResult {
    const { ui, controls } = this;
    const { say, t } = ui;
    const label = (name: string): string => say(name === SHEETS ? SHEETS_LABEL : (labelOf(ui, name) ?? verbatim(name)));
    const flip = (name: string): void => {
      this.picked = controls.includes(name) ? controls.filter((each) => each !== name) : [...controls, name];
      ui.hub.changed.notify();
    };
    const offered = [...new Set([...movedControls(ui), ...controls])];
    const others = [...controlNames(ui.hub).filter((name) => labelOf(ui, name)), SHEETS]
      .filter((name) => !offered.includes(name))
      .map((name) => [name, label(name)] as const)
      .sort(([, a], [, b]) => a.localeCompare(b));
    return html`${dropDown(t('Its controls', 'Ses réglages'), [['', t('Add one…', 'En ajouter un…')], ...others], '', flip)}
      <div class="row picked">${offered.map((name) => html`<button aria-pressed=${controls.includes(name)} @click=${() => flip(name)}>${label(name)}</button>`)}</div>`;
  }

  private editor(): unknown {
    const { ui, drafts } = this;
    const { hub, say, t } = ui;
    const { current, faults, stopCount } = drafts;
    if (!current) return nothing;
    const play = (): Promise<void> =>
      drafts.code().then(
        (lesson) => hub.scenes.enter({ game: null, options: { tour: 1, lesson } }),
        (error: unknown) => hub.messages.addRefusal(NOT_OPENED, error),
      );
    const link = async (): Promise<string> => new URL(`?tour=1#lesson=${await drafts.code()}`, location.href).href;
    const copy = (): Promise<void> =>
      copyLink(ui, link()).catch((error: unknown) => hub.messages.addRefusal(NO_LINK, error));
    const save = (): void => download(new Blob([current.text], { type: 'text/markdown' }), `${current.name}.md`);
    // A lesson that has only just been begun is not wrong.
    const shown = stopCount === 0 && !/^##|:.*=/m.test(current.text) ? [] : faultTexts(faults);
    return html`<textarea class="field" rows="8" spellcheck="false" aria-label=${t('The lesson, in Markdown', 'La leçon, en Markdown')}
        .value=${live(current.text)} @input=${({ target }: Event) => drafts.write((target as HTMLTextAreaElement).value)}></textarea>
      <div class="faults" role="status">${shown.map((fault) => html`<p>${say(fault)}</p>`)}</div>
      <div class="row">
        <button @click=${play}>${t('Play', 'Lancer')} (${stopCount})</button>
        <button @click=${copy}>${t('Copy link', 'Copier le lien')}</button>
        <button @click=${save}>${t('Download', 'Télécharger')}</button>
        ${iconButton('delete', t('Delete the lesson', 'Supprimer la leçon'), () => drafts.remove())}
      </div>`;
  }
}
