import { text } from '../../../core/text';
import type { Plugin } from '../../../ui/ui';
import type { Models } from './extension';
import { PARAMETERS } from './parameters';

export const models: Plugin = {
  name: text('The model viewer', 'Le lecteur de modèles'),
  parameters: PARAMETERS,
  // Also formats that it cannot read, so that it can say which to export instead.
  files: /\.(gltf|glb|obj|stl|ply|mtl|bin|png|jpe?g|webp|fbx|dae|3ds|blend|usdz)$/i,
  topic: { label: text('Model', 'Modèle'), on: { models: true }, off: { models: false } },
  api: (load) => ({ lab: { load: async (files: Iterable<File>) => ((await load()) as Models).load([...files]) } }),
  load: async (ui) => new (await import('./extension')).Models(ui),
};
