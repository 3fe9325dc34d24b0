import { Color } from 'three';
import { createRandom } from '../../../core/random';
import { easeInOut, mix } from '../../../stage/easing';
import { bake, type Copy } from '../../../stage/kit/baking';
import type { Look } from '../../../stage/lighting';
import type { Part } from '../../../stage/part';
import type { Theme } from '../level';
import type { State } from '../state';
import { arenaPieces, hillModel } from './arena-models';
import type { Kit } from './kit';
import { grain, tableRadius } from './layout';
import { PALETTES, themeOf } from './themes';

const DAWN_SECONDS = 0.6;
const HILLS = 44;
const NIGHT = new Color(0x05070c);

/** What stands round the arena, and its light. Between two themes the lights go down, as for a change of set. */
export class Scenery {
  private readonly kit: Kit;
  /** A set takes megabytes, so its pieces are baked only when its turn comes. */
  private readonly pieces: Partial<Record<Theme, Copy[]>> = {};
  private readonly sets: Partial<Record<Theme, Part>> = {};
  private readonly hills: Part;
  private readonly reach: number;
  private readonly radius: number;
  private readonly color = new Color();
  private readonly ground = new Color();
  private theme: Theme | null = null;
  private age = DAWN_SECONDS;
  private light = -1;
  private hillHeight = 0;

  constructor(kit: Kit, state: State, themes: readonly Theme[]) {
    const { stage } = kit;
    this.kit = kit;
    this.radius = tableRadius(state.grid);
    this.reach = Math.max(state.grid.width, state.grid.height) * 0.75 + 12;
    for (const theme of themes) {
      this.pieces[theme] = arenaPieces(state.grid, themes.length === 1 ? stage.random : createRandom(1), theme);
    }
    this.sets[themes[0]!] = this.build('arena', themes[0]!);
    this.hills = stage.add('hills', hillModel(), { roughness: 0.9, scenery: true, shadow: false });
  }

  draw(state: State, seconds: number): void {
    const { stage, presence, isInsideHero } = this.kit;
    const theme = themeOf(state, state.level);
    const isNew = theme !== this.theme;
    this.age += seconds;
    if (isNew) this.changeSet(theme);

    const leaving = Math.max(presence, Number(themeOf(state, state.level + 1) === theme));
    const light = Math.min(leaving, easeInOut(this.age / DAWN_SECONDS));
    const isRelit = isNew || light !== this.light;
    this.light = light;
    if (isRelit) this.illuminate(PALETTES[theme].look);

    const hillHeight = stage.rig.riding ** 4 * Number(isInsideHero);
    const haveHillsChanged = isNew || hillHeight !== this.hillHeight;
    this.hillHeight = hillHeight;
    if (haveHillsChanged) this.placeHills(theme);
  }

  private build(name: string, theme: Theme): Part {
    return this.kit.stage.add(name, bake(this.pieces[theme]!), { roughness: 0.8, scenery: true, fade: this.radius });
  }

  private changeSet(theme: Theme): void {
    if (this.theme) {
      this.sets[this.theme]!.clear();
      this.age = 0;
    }
    (this.sets[theme] ??= this.build(`${theme} arena`, theme)).place();
    this.theme = theme;
  }

  private illuminate(look: Look): void {
    const { light } = this;
    const { stage } = this.kit;
    if (light === 1) return stage.setLook(look);
    const share = mix(0.03, 1, light);
    stage.setLook({
      backdrop: this.color.set(look.backdrop).lerp(NIGHT, 1 - light),
      key: { ...look.key, intensity: look.key.intensity * share },
      rim: { ...look.rim, intensity: look.rim.intensity * share },
      ambient: { ...look.ambient, intensity: look.ambient.intensity * share },
      environment: look.environment * share,
    });
  }

  /** A horizon, which only the hero's own eyes are low enough to see. */
  private placeHills(theme: Theme): void {
    const { grounds, look } = PALETTES[theme];
    this.hills.clear();
    for (let hill = 0; this.hillHeight > 0 && hill < HILLS; hill++) {
      const angle = (hill / HILLS) * 2 * Math.PI;
      const far = hill % 2;
      const out = this.reach * (1 + far * 0.3);
      const size = this.reach * (0.16 + 0.12 * grain(hill) + far * 0.12);
      this.hills
        .place(Math.cos(angle) * out, -0.8, Math.sin(angle) * out)
        .turn(hill)
        .scale(size, size * (0.55 + 0.3 * grain(hill * 3)) * this.hillHeight, size)
        .tint(this.color.set(look.backdrop).lerp(this.ground.set(grounds.mat), far ? 0.3 : 0.7));
    }
  }
}
