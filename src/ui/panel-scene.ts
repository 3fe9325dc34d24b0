import { verbatim } from '../core/text';
import type { StageScene } from '../hub/scenes/stage-scene';
import type { Stage } from '../stage/stage';
import { isBlended } from '../stage/surface';
import type { Rows } from './panel-rows';
import type { Ui } from './ui';

export function addOverlays({ say }: Ui, rows: Rows, scene: StageScene): void {
  for (const overlay of scene.overlays) {
    if ('max' in overlay) rows.counter(say(overlay.label), overlay);
    else rows.gui.add(overlay, 'value').name(say(overlay.label));
  }
  rows.gui.onChange(() => scene.redraw());
}

export function addLights({ t }: Ui, rows: Rows, { lighting, uniforms }: Stage): Rows {
  const lamps = [
    [t('Key', 'Principale'), lighting.key],
    [t('Rim', 'Contre-jour'), lighting.rim],
    [t('Ambient', 'Ambiante'), lighting.ambient],
  ] as const;
  for (const [name, light] of lamps) {
    rows.slider(name, light, 'intensity', 0, 8);
    rows.color(t(`${name} colour`, `${name} : teinte`), light.color);
  }
  rows.slider(t('Reflections', 'Reflets'), uniforms.reflections, 'value', 0, 3);
  rows.color(t('Backdrop', 'Fond'), uniforms.backdrop.value);
  return rows;
}

export function addMaterials({ extensions, say, t }: Ui, rows: Rows, { parts }: Stage): void {
  const own = parts.map(({ name, surface, uniforms }) => ({ label: verbatim(name), surface, uniforms }));
  for (const { label, surface, uniforms } of extensions.find((each) => each.materials)?.materials!() ?? own) {
    const part = rows.folder(say(label));
    part.color(t('Colour', 'Couleur'), uniforms.surfaceColor.value);
    if (!surface.unlit) {
      part.slider(t('Roughness', 'Rugosité'), uniforms.surfaceRoughness, 'value', 0, 1);
      part.slider(t('Metalness', 'Métal'), uniforms.surfaceMetalness, 'value', 0, 1);
    }
    part.slider(t('Glow', 'Lueur'), uniforms.surfaceGlow, 'value', 0, 3);
    if (isBlended(surface)) part.slider(t('Opacity', 'Opacité'), uniforms.surfaceOpacity, 'value', 0, 1);
  }
}
