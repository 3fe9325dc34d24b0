import { Color, type ColorRepresentation } from 'three';
import type { StageScene } from '../../hub/scenes/stage-scene';
import { LAMP_NAMES, type LampName, type Lamps } from './lamps';
import type { WipeLine } from './wipe';
import type { PartMaterial } from './lenses/tessellation';

interface Tunable {
  /** Null while it is as the game has it. */
  read(): string | null;
  /** Returns whether the value made sense. */
  write(value: string): boolean;
  reset(): void;
}

/** What can be edited in one scene. */
export interface Editable {
  scene: StageScene;
  lamps: Lamps;
  wipeLine: WipeLine;
  materials: readonly PartMaterial[];
  /** The game's own values, since a restart hands on those that were chosen. */
  usualOverlays: readonly (number | boolean)[];
}

const printed = (value: number | boolean): string => String(Number(Number(value).toFixed(3)));

function writer(low: number, high: number, write: (value: number) => void): Tunable['write'] {
  return (value) => {
    const isValid = value !== '' && Number(value) >= low && Number(value) <= high;
    if (isValid) write(Number(value));
    return isValid;
  };
}

/** `usual` is for what a game changes from level to level. */
function numeric<Key extends string>(
  owner: Record<Key, number | boolean>,
  key: Key,
  low = 0,
  high = 100,
  usual?: () => number | boolean,
): Tunable {
  const initial = owner[key];
  const unedited = usual ?? (() => initial);
  return {
    read: () => (owner[key] === unedited() ? null : printed(owner[key])),
    write: writer(low, high, (value) => (owner[key] = typeof initial === 'boolean' ? value > 0 : value)),
    reset: () => void (owner[key] = unedited()),
  };
}

function colour(color: Color, usual?: () => ColorRepresentation): Tunable {
  const initial = color.clone();
  const unedited = (): Color => new Color(usual?.() ?? initial);
  return {
    read: () => (color.equals(unedited()) ? null : color.getHexString()),
    write: (value) => /^[\da-f]{6}$/i.test(value) && Boolean(color.set(`#${value}`)),
    reset: () => void color.copy(unedited()),
  };
}

function angle(lamps: Lamps, name: LampName, key: 'phi' | 'theta'): Tunable {
  return {
    read: () => (lamps.isMoved(name) ? printed(lamps.aimOf(name)[key]) : null),
    write: writer(-7, 7, (value) => lamps.move(name, Object.assign(lamps.aimOf(name), { [key]: value }))),
    reset: () => lamps.move(name),
  };
}

function listTunables({ scene, lamps, wipeLine, materials, usualOverlays }: Editable): Map<string, Tunable> {
  const { stage, overlays } = scene;
  const { lighting, uniforms: shared, rig } = stage;
  // Always read, since the camera may have been another when the run began.
  const pose = (key: keyof typeof rig.goal, low: number, high: number): Tunable => ({
    ...numeric(rig.goal, key, low, high),
    read: () => printed(rig.goal[key]),
  });
  const wipe: Tunable = {
    read: () => (wipeLine.offset === null ? null : printed(wipeLine.offset)),
    write: writer(-1e5, 1e5, (value) => (wipeLine.offset = value)),
    reset: () => void (wipeLine.offset = null),
  };
  const tunables = new Map<string, Tunable>([
    ['view.yaw', pose('yaw', -1e3, 1e3)],
    ['view.pitch', pose('pitch', -0.5, 1.571)],
    ['view.zoom', pose('zoom', 0.4, 2.5)],
    ['view.fov', pose('fov', 3, 110)],
    ['view.fitFov', pose('fitFov', 3, 110)],
    ['wipe.offset', wipe],
    ['reflections', numeric(shared.reflections, 'value', 0, 100, () => lighting.look.environment)],
    ['backdrop', colour(shared.backdrop.value, () => lighting.look.backdrop)],
    ['accent.intensity', numeric(lamps.accent, 'intensity')],
    ['accent.color', colour(lamps.accent.color)],
  ]);
  for (const name of ['key', 'rim', 'ambient'] as const) {
    const intensity = (): number => lighting.look[name].intensity;
    const color = (): ColorRepresentation =>
      name === 'ambient' ? lighting.look.ambient.sky : lighting.look[name].color;
    tunables.set(`${name}.intensity`, numeric(lighting[name], 'intensity', 0, 100, intensity));
    tunables.set(`${name}.color`, colour(lighting[name].color, color));
  }
  for (const name of LAMP_NAMES)
    for (const key of ['phi', 'theta'] as const) tunables.set(`${name}.${key}`, angle(lamps, name, key));
  const seen = new Map<string, number>();
  for (const { name, uniforms } of materials) {
    // Two snakes have a head each, under one name.
    const count = (seen.get(name) ?? 0) + 1;
    seen.set(name, count);
    const part = name.replace(/\W+/g, '-') + (count > 1 ? `_${count}` : '');
    tunables.set(`${part}.color`, colour(uniforms.surfaceColor.value));
    for (const quality of ['Roughness', 'Metalness', 'Glow', 'Opacity'] as const) {
      tunables.set(`${part}.${quality.toLowerCase()}`, numeric(uniforms[`surface${quality}`], 'value'));
    }
  }
  overlays.forEach((overlay, index) =>
    tunables.set(
      `overlay.${index + 1}`,
      numeric(overlay, 'value', 0, 1e7, () => usualOverlays[index]!),
    ),
  );
  return tunables;
}

/** What the panel and the mouse change in a scene directly, as a link's `name:value,name:value`. */
export class Edits {
  private readonly tunables: Map<string, Tunable>;

  constructor(editable: Editable) {
    this.tunables = listTunables(editable);
  }

  print(isWanted = (_name: string): boolean => true): string {
    const changed = [...this.tunables].filter(([name, tunable]) => isWanted(name) && tunable.read() !== null);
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
