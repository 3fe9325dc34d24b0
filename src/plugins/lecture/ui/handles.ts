import { html, nothing, type TemplateResult } from 'lit-html';
import { Raycaster } from 'three';
import type { Rect } from '../../../stage/display';
import { clamp } from '../../../stage/easing';
import type { Ui } from '../../../ui/ui';
import { LAMP_NAMES, type LampName } from '../lamps';
import type { LectureTools } from '../tools';
import { styled } from '../../../ui/styled';
import { PARAMETER_LABELS, LAMP_LABELS } from './labels';

const at = (x: number, y: number): unknown => styled({ left: `${x}px`, top: `${y}px` });
function grab({ button, currentTarget, pointerId }: PointerEvent): void {
  if (button === 0) (currentTarget as Element).setPointerCapture(pointerId);
}

function whileHeld(move: (event: PointerEvent) => void): (event: PointerEvent) => void {
  return (event) => (event.currentTarget as Element).hasPointerCapture(event.pointerId) && move(event);
}

function wipe(ui: Ui, { view }: LectureTools): TemplateResult {
  const { width } = ui.hub.picture.frame;
  const drag = whileHeld(({ clientX }) => void ui.hub.setView({ wipeAt: clamp(clientX / width, 0, 1) }));
  return html`<div class="wipe" ${at(view.wipeAt * width, 0)} @pointerdown=${grab} @pointermove=${drag}>
    <span>${ui.say(ui.hub.viewSchema.lenses[view.lens]!)}</span><i></i><span>${ui.say(ui.hub.viewSchema.lenses[view.wipe]!)}</span>
  </div>`;
}

function lamp(ui: Ui, { lamps, scene, view }: LectureTools, name: LampName): TemplateResult {
  const { width, height } = ui.hub.picture.frame;
  const { camera } = scene.stage;
  const seen = lamps.handle(name).applyMatrix4(camera.matrixWorldInverse);
  // A camera that rides along may have it behind its back, from where it would project upside down.
  if (seen.z >= 0) return html``;
  const { x, y } = seen.applyMatrix4(camera.projectionMatrix);
  const drag = whileHeld(({ clientX, clientY }) => {
    const raycaster = new Raycaster();
    raycaster.setFromCamera(ui.hub.picture.toClip(clientX, clientY), camera);
    lamps.drag(name, raycaster.ray);
    ui.hub.changed.notify();
  });
  const color = view[`${name}Light`] ? lamps.colorOf(name).getStyle() : 'black';
  return html`<div class="lamp" ${at(((x + 1) / 2) * width, ((1 - y) / 2) * height)} @pointerdown=${grab} @pointermove=${drag}>
    <i ${styled({ background: color })}></i><span>${ui.say(LAMP_LABELS[name])}</span>
  </div>`;
}

function inset(rect: Rect | undefined, label: string): unknown {
  if (!rect) return nothing;
  const box = styled({
    left: `${rect.x}px`,
    top: `${rect.y}px`,
    width: `${rect.width}px`,
    height: `${rect.height}px`,
  });
  return html`<div class="inset" ${box}><span>${label}</span></div>`;
}

/** What the tools lay over the picture: things to drag, frames round insets, and the inspected vertex. */
export function handles(ui: Ui, tools: LectureTools): TemplateResult {
  const { view, report } = tools;
  const { insets } = tools.composer;
  return html`${view.wipe === 'none' ? nothing : wipe(ui, tools)}
  ${view.helpers ? LAMP_NAMES.map((name) => lamp(ui, tools, name)) : nothing}
  ${inset(insets.observer, ui.t('The game’s camera', 'La caméra du jeu'))} ${inset(insets.shadowMap, ui.say(PARAMETER_LABELS.shadowMap))}
  ${report && report.clip.w > 0 ? html`<div class="vertex" ${at(report.pixel.x, report.pixel.y)}></div>` : nothing}`;
}
