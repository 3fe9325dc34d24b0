import { html, nothing, render, type TemplateResult } from 'lit-html';
import { text, type Text } from '../../../core/text';
import { addressOf } from '../../../hub/links/address';
import { copyLink } from '../../../ui/copy-link';
import { iconButton } from '../../../ui/icons';
import type { Ui } from '../../../ui/ui';
import { STAGES, type ShaderStage } from './code';
import { CodeEditor } from './code-editor';
import type { ShaderError } from './compile';
import { UniformControls } from './controls';
import { INPUTS } from './inputs';
import type { StoredShader } from './shelf';
import { STARTER_IDS, type StarterId } from './starter-ids';
import { defaultStage, STARTERS } from './starters';
import { HALTED, RUN_AGAIN, type Workspace } from './workspace';

const STAGE_NAMES = { vertex: text('Vertex', 'Sommets'), fragment: text('Fragment', 'Fragments') };

/** The code, with its errors, controls and inputs. */
export class ShaderSheet {
  private readonly ui: Ui;
  private readonly workspace: Workspace;
  private readonly root: HTMLElement;
  private readonly title: Text;
  private readonly editors: Record<ShaderStage, CodeEditor>;
  private readonly controls: UniformControls;
  private stage: ShaderStage = 'fragment';
  private pane: 'inputs' | 'stored' = 'inputs';
  private opened = -1;
  private marked: readonly ShaderError[] = [];

  constructor(ui: Ui, workspace: Workspace, root: HTMLElement, title: Text) {
    this.ui = ui;
    this.workspace = workspace;
    this.root = root;
    this.title = title;
    const editor = (stage: ShaderStage): CodeEditor => new CodeEditor((glsl) => workspace.edit(stage, glsl));
    this.editors = { vertex: editor('vertex'), fragment: editor('fragment') };
    this.controls = new UniformControls(workspace);
  }

  paint(): void {
    const { ui, editors } = this;
    const { source, opened, errors } = this.workspace;
    if (opened !== this.opened) {
      for (const stage of STAGES) editors[stage].open(source[stage] ?? defaultStage(stage, ui.settings.language));
      this.stage = source.vertex && !source.fragment ? 'vertex' : 'fragment';
    }
    if (errors !== this.marked) {
      for (const stage of STAGES) {
        const own = errors.filter((error) => error.stage === stage);
        editors[stage].mark(own.map(({ line, message }) => ({ line, message: ui.say(message) })));
      }
    }
    [this.opened, this.marked] = [opened, errors];
    render(this.template(), this.root);
  }

  private turnTo(stage: ShaderStage, pane = this.pane): void {
    [this.stage, this.pane] = [stage, pane];
    this.paint();
  }

  private template(): TemplateResult {
    const { ui, workspace, stage } = this;
    const { say, t } = ui;
    const tab = (each: ShaderStage): TemplateResult =>
      html`<button aria-pressed=${each === stage} @click=${() => this.turnTo(each)}>${say(STAGE_NAMES[each])}</button>`;
    const pane = (each: typeof this.pane, words: string): TemplateResult =>
      html`<button aria-pressed=${each === this.pane} @click=${() => this.turnTo(stage, each)}>${words}</button>`;
    return html`<header>
        <h3>${say(this.title)}</h3>
        ${iconButton('close', t('Close', 'Fermer'), () => void ui.hub.setView({ code: false }))}
      </header>
      <div class="tabs">${STAGES.map(tab)} ${this.starters()}</div>
      ${this.editors[stage].element}
      <div class="status" role="status">${this.status()}</div>
      <div class="below">
        ${this.controls.update() ?? nothing}
        <div class="tabs">
          ${pane('inputs', t('Inputs', 'Entrées'))} ${pane('stored', t('Your shaders', 'Vos shaders'))}
          <button @click=${() =>
            void copyLink(
              ui,
              workspace.flush().then(() => this.link()),
            )}>${t('Copy link', 'Copier le lien')}</button>
        </div>
        ${this.pane === 'inputs' ? this.inputs() : this.stored()}
      </div>`;
  }

  private link(): string {
    const { hub } = this.ui;
    return new URL(addressOf(hub, hub.scenes.current!.link()), location.href).href;
  }

  private starters(): TemplateResult {
    const { say, t } = this.ui;
    const choose = ({ target }: Event): void => {
      const list = target as HTMLSelectElement;
      this.workspace.openStarter(list.value as StarterId);
      this.workspace.show();
      list.value = '';
    };
    return html`<select aria-label=${t('Starter', 'Point de départ')} @change=${choose}>
      <option value="" hidden>${t('Start from…', 'Partir de…')}</option>
      ${STARTER_IDS.map((id) => html`<option value=${id}>${say(STARTERS[id].label)}</option>`)}
    </select>`;
  }

  private status(): unknown {
    const { ui, workspace } = this;
    const { say, t } = ui;
    const error = ({ stage, line, message }: ShaderError): TemplateResult => {
      const show = (): void => {
        this.turnTo(stage);
        this.editors[stage].goTo(line);
      };
      return html`<button class="error" @click=${show}>${say(STAGE_NAMES[stage])}, ${t('line', 'ligne')} ${line} · ${say(message)}</button>`;
    };
    if (workspace.errors.length > 0) return workspace.errors.map(error);
    if (workspace.isHalted)
      return html`${say(HALTED)} <button @click=${() => workspace.resume()}>${say(RUN_AGAIN)}</button>`;
    if (workspace.program?.isFilter && this.stage === 'vertex') {
      return t('A filter does not use the vertex stage.', 'Un filtre n’utilise pas l’étape des sommets.');
    }
    return html`<span class="quiet">${t('No errors.', 'Aucune erreur.')} ${ui.key('Escape')} ${t('leaves the code.', 'quitte le code.')}</span>`;
  }

  private inputs(): TemplateResult {
    const { say, t } = this.ui;
    const inputs = INPUTS[this.workspace.program?.isFilter && this.stage === 'fragment' ? 'filter' : this.stage];
    return html`<dl>
      ${inputs.map(([qualifier, type, name, meaning]) => html`<dt>${qualifier === 'out' ? 'out ' : ''}${type} <b>${name}</b></dt><dd>${say(meaning)}</dd>`)}
      <dt>uniform float k; // 2 in 0..5</dt>
      <dd>${t('makes a slider', 'crée un curseur')}</dd>
      <dt>uniform vec3 c; // #ff8800</dt>
      <dd>${t('makes a colour picker', 'crée un sélecteur de couleur')}</dd>
    </dl>`;
  }

  private stored(): unknown {
    const { ui, workspace } = this;
    const { t, hub } = ui;
    const row = (shader: StoredShader): TemplateResult => {
      const when = new Date(shader.at).toLocaleString(ui.settings.language, { dateStyle: 'short', timeStyle: 'short' });
      const open = (): void => {
        workspace.openSource(shader.source);
        workspace.show();
      };
      const remove = (): void =>
        hub.messages.offer(
          text('The shader is deleted.', 'Le shader est supprimé.'),
          text('Undo', 'Annuler'),
          workspace.shelf.remove(shader),
        );
      return html`<div class="stored">
        <button @click=${open}>${shader.name} <span class="quiet">${when}</span></button>
        ${iconButton('close', t('Delete', 'Supprimer'), remove)}
      </div>`;
    };
    const shaders = workspace.shelf.list();
    return shaders.length > 0
      ? shaders.map(row)
      : html`<p class="quiet">${t('What you type is stored here.', 'Ce que vous tapez est enregistré ici.')}</p>`;
  }
}
