import { html, nothing, type TemplateResult } from 'lit-html';
import type { Matrix4, Vector4 } from 'three';
import type { Inventory } from '../../../stage/stage';
import { iconButton } from '../../../ui/icons';
import type { Ui } from '../../../ui/ui';
import { viewControl } from '../../../ui/view-controls';
import type { LectureTools } from '../tools';
import { partLabel } from '../part-names';
import { frameBuilder } from './calls';
import { PARAMETER_LABELS } from './labels';

/** Three digits in all, so that the columns of a matrix keep their width. */
function decimalsFor(value: number): number {
  return Math.abs(value) < 10 ? 2 : Math.abs(value) < 100 ? 1 : 0;
}

export function hasSheet({ view }: LectureTools): boolean {
  return view.builder || view.inspector || view.changes;
}

function heading(ui: Ui, words: string, parameter: string): TemplateResult {
  return html`<header><h3>${words}</h3>${iconButton('close', ui.t('Close', 'Fermer'), () => void ui.hub.setView({ [parameter]: 0 }))}</header>`;
}

function inspector(ui: Ui, { report }: LectureTools): TemplateResult {
  const { t } = ui;
  if (!report) return html`<p class="quiet">${t('Click an object.', 'Cliquez un objet.')}</p>`;
  const digits = (value: number): TemplateResult =>
    html`<span>${(Math.abs(value) < 0.005 ? 0 : value).toFixed(decimalsFor(value))}</span>`;
  const step = (by: string, matrix: Matrix4 | null, space: string, point: Vector4): TemplateResult =>
    html`<div class="step">
      <b>${by}</b><b>${space}</b>
      ${matrix ? html`<div class="matrix">${matrix.elements.map(digits)}</div>` : html`<span></span>`}
      <div class=${matrix ? 'point' : 'point flat'}>${point.toArray().map(digits)}</div>
    </div>`;
  const counts = [
    `${ui.number(report.vertices)} ${t('vertices', 'sommets')}`,
    `${ui.number(report.vertices / 3)} triangles`,
    `${t('copy', 'copie')} ${report.copy + 1} / ${ui.number(report.copies)}`,
  ];
  return html`<p><b>${report.path.map((name) => ui.say(partLabel(name))).join(' › ')}</b><br /><span class="quiet">${counts.join(' · ')}</span></p>
    <div class="journey">
      ${step(t('Vertex', 'Sommet'), null, t('object', 'objet'), report.local)}
      ${step(t('Model', 'Modèle'), report.model, t('world', 'monde'), report.world)}
      ${step(t('View', 'Vue'), report.view, t('eye', 'œil'), report.eye)}
      ${step('Projection', report.projection, t('clip', 'découpe'), report.clip)}
      ${step('÷ w', null, t('normalised', 'normalisé'), report.normalised)}
      ${step(t('Viewport', 'Fenêtre'), report.viewport, 'pixel', report.pixel)}
    </div>`;
}

function lastChange(ui: Ui): TemplateResult {
  const { t } = ui;
  const kinds = {
    lights: t('Lights', 'Lumières'),
    parts: t('Meshes, each with its geometry and materials', 'Maillages, avec géométrie et matériaux'),
    textures: 'Textures',
  };
  const list = (title: string, stages: Inventory[]): TemplateResult =>
    html`<b>${title}</b>${Object.entries(kinds).map(([kind, label]) => {
      const names = stages.flatMap((stage) => stage[kind as keyof Inventory]);
      return html`<p class="quiet">${label} (${names.length})<br /><span class="names">${names.map((name) => ui.say(partLabel(name))).join(', ')}</span></p>`;
    })}`;
  const { disposed, created } = ui.hub.scenes.lastChange;
  return html`${list(t('Disposed of', 'Libéré'), disposed)} ${list(t('Created', 'Créé'), created)}`;
}

/** The tools' findings, beside the game. */
export function sheet(ui: Ui, tools: LectureTools): TemplateResult {
  const { view } = tools;
  const tool = (
    name: 'builder' | 'inspector' | 'changes',
    parameter: 'drawCall' | 'vertex' | null,
    body: () => unknown,
  ): unknown => {
    if (!view[name]) return nothing;
    // A lesson's stop has the control already.
    if (parameter && ui.extensions.some((each) => each.controls?.().includes(parameter))) return body();
    return html`${heading(ui, ui.say(PARAMETER_LABELS[name]), name)} ${parameter ? viewControl(ui, parameter) : nothing} ${body()}`;
  };
  return html`${tool('builder', 'drawCall', () => frameBuilder(ui, tools))} ${tool('inspector', 'vertex', () => inspector(ui, tools))}
  ${tool('changes', null, () => lastChange(ui))}`;
}
