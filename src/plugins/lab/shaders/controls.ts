import GUI from 'lil-gui';
import { valueOf, type OwnUniform } from './uniforms';
import type { Workspace } from './workspace';

/** A lil-gui control for each uniform that the last good program declares. */
export class UniformControls {
  private readonly gui = new GUI({ autoPlace: false, injectStyles: false, title: 'Uniforms' });
  private readonly workspace: Workspace;
  private builtFor = '';

  constructor(workspace: Workspace) {
    this.workspace = workspace;
  }

  /** Null if there are none. */
  update(): HTMLElement | null {
    const uniforms = this.workspace.program?.uniforms ?? [];
    const wanted = JSON.stringify(uniforms);
    if (wanted !== this.builtFor) {
      for (const controller of this.gui.controllersRecursive()) controller.destroy();
      for (const uniform of uniforms) this.add(uniform);
    }
    this.builtFor = wanted;
    for (const controller of this.gui.controllers) controller.updateDisplay();
    return uniforms.length > 0 ? this.gui.domElement : null;
  }

  private add(uniform: OwnUniform): void {
    const { gui, workspace } = this;
    const { name, kind, initial, low, high } = uniform;
    const read = (): number[] => valueOf(uniform, workspace.source.values);
    const bind = <Value>(get: () => Value, toValue: (given: Value) => number[]): { value: Value } =>
      Object.defineProperty({} as { value: Value }, 'value', {
        get,
        set(given: Value) {
          workspace.setValue(name, toValue(given));
        },
      });

    if (kind === 'color') {
      const hex = (): string =>
        `#${read()
          .slice(0, 3)
          .map((share) =>
            Math.round(share * 255)
              .toString(16)
              .padStart(2, '0'),
          )
          .join('')}`;
      const shares = (given: string): number[] => [1, 3, 5].map((at) => parseInt(given.slice(at, at + 2), 16) / 255);
      gui
        .addColor(
          bind(hex, (given) => [...shares(given), ...read().slice(3)]),
          'value',
        )
        .name(name);
    }
    for (let at = kind === 'color' ? 3 : 0; at < initial.length; at++) {
      const component = bind<number | boolean>(
        () => (kind === 'bool' ? read()[at] !== 0 : read()[at]!),
        (given) => read().with(at, Number(given)),
      );
      const step = kind === 'int' ? 1 : 10 ** Math.floor(Math.log10((high - low || 1) / 100));
      const controller = kind === 'bool' ? gui.add(component, 'value') : gui.add(component, 'value', low, high, step);
      controller.name(initial.length > 1 ? `${name}.${'xyzw'[at]}` : name);
    }
  }
}
