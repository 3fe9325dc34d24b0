import type { Color } from 'three';
import type { Run } from '../hub/run';
import { LAMP_NAMES, type Lamps } from './lamps';

interface Tunable {
  read(): string;
  /** Returns whether the value made sense. */
  write(value: string): boolean;
  reset(): void;
}

function numeric<Key extends string>(owner: Record<Key, number | boolean>, key: Key, low = 0, high = 100): Tunable {
  const initial = owner[key];
  return {
    read: () => String(Number(Number(owner[key]).toFixed(3))),
    write(value) {
      const isValid = value !== '' && Number(value) >= low && Number(value) <= high;
      if (isValid) owner[key] = typeof initial === 'boolean' ? Number(value) > 0 : Number(value);
      return isValid;
    },
    reset: () => void (owner[key] = initial),
  };
}

function colour(color: Color): Tunable {
  const initial = color.clone();
  return {
    read: () => color.getHexString(),
    write: (value) => /^[\da-f]{6}$/i.test(value) && Boolean(color.set(`#${value}`)),
    reset: () => void color.copy(initial),
  };
}

function listTunables({ visit: { stage, view } }: Run, lamps: Lamps): Map<string, Tunable> {
  const { goal } = stage.rig;
  const tunables = new Map<string, Tunable>([
    ['view.yaw', numeric(goal, 'yaw', -1e3, 1e3)],
    ['view.pitch', numeric(goal, 'pitch', -0.5, 1.571)],
    ['view.zoom', numeric(goal, 'zoom', 0.4, 2.5)],
    ['view.fov', numeric(goal, 'fov', 3, 110)],
    ['reflections', numeric(stage.uniforms.reflections, 'value')],
    ['backdrop', colour(stage.uniforms.backdrop.value)],
  ]);
  for (const name of LAMP_NAMES) {
    tunables.set(`${name}.intensity`, numeric(name === 'accent' ? lamps.accent : stage.lighting[name], 'intensity'));
    tunables.set(`${name}.color`, colour(lamps.colorOf(name)));
    for (const angle of ['phi', 'theta'] as const)
      tunables.set(`${name}.${angle}`, numeric(lamps.aims[name], angle, -7, 7));
  }
  for (const { name, uniforms } of stage.parts) {
    const part = name.replace(/\W+/g, '-');
    tunables.set(`${part}.color`, colour(uniforms.surfaceColor.value));
    for (const quality of ['Roughness', 'Metalness', 'Glow', 'Opacity'] as const) {
      tunables.set(`${part}.${quality.toLowerCase()}`, numeric(uniforms[`surface${quality}`], 'value'));
    }
  }
  view.overlays?.forEach((overlay, index) => tunables.set(`overlay.${index + 1}`, numeric(overlay, 'value', 0, 1e7)));
  return tunables;
}

/** What the panel and the mouse change in a scene directly, as a link's `name:value,name:value`. */
export class Edits {
  private readonly tunables: Map<string, Tunable>;
  private readonly initial: Map<string, string>;

  constructor(run: Run, lamps: Lamps) {
    this.tunables = listTunables(run, lamps);
    this.initial = new Map([...this.tunables].map(([name, tunable]) => [name, tunable.read()]));
  }

  /** The view is always included, since the camera may have been another when the run began. */
  print(): string {
    const changed = [...this.tunables].filter(
      ([name, each]) => name.startsWith('view.') || each.read() !== this.initial.get(name),
    );
    return changed.map(([name, tunable]) => `${name}:${tunable.read()}`).join(',');
  }

  /** Returns the entries that it could not use. */
  apply(edits: string): string[] {
    return edits.split(',').filter((entry) => {
      const [name = '', value = ''] = entry.split(':');
      return entry !== '' && !this.tunables.get(name)?.write(value);
    });
  }

  reset(): void {
    for (const tunable of this.tunables.values()) tunable.reset();
  }
}
