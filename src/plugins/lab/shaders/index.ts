import { text } from '../../../core/text';
import type { Plugin } from '../../../ui/ui';
import type { ShaderSource } from './code';
import type { ShaderExtension } from './extension';
import { STARTER_IDS } from './starter-ids';

export const shaders: Plugin = {
  name: text('The shader editor', 'L’éditeur de shaders'),
  lenses: { custom: text('Your shader', 'Votre shader') },
  parameters: {
    code: { kind: 'toggle', initial: false },
    starter: { kind: 'word', initial: 'none', words: ['none', ...STARTER_IDS] },
    shader: { kind: 'text', initial: '', isLong: true },
    shaderTime: { kind: 'range', initial: -1, low: -1, high: 60, step: 0.01 },
  },
  topic: { label: text('Shaders', 'Shaders'), on: { code: true, lens: 'custom' }, off: { code: false, lens: 'solid' } },
  api: (load) => ({
    lab: { shade: async (source: ShaderSource) => ((await load()) as ShaderExtension).shade(source) },
  }),
  load: async (ui) => new (await import('./extension')).ShaderExtension(ui),
};
