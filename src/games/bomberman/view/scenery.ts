import { Color } from 'three';
import { createRandom } from '../../../core/random';
import { easeInOut, mix } from '../../../stage/easing';
import type { Look } from '../../../stage/lighting';
import type { Part } from '../../../stage/part';
import type { Stage } from '../../../stage/stage';
import type { Theme } from '../level';
import { MODES } from '../modes';
import type { State } from '../state';
import { arenaModel, hillModel } from './arena-models';
import { standing } from './board';
import { grain, isInsideHero } from './layout';
import { PALETTES, themeOf } from './themes';

const DAWN_SECONDS = 0.6;
const HILLS = 44;
const NIGHT = new Color(0x05070c);

/** What stands round the arena, and its light. Between two themes the lights go down, as for a change of set. */
export class Scenery {
  private readonly stage: Stage;
  private readonly sets: Partial<Record<Theme, Part>> = {};
  private readonly hills: Part | null;
  private readonly reach: number;
  private readonly color = new Color();
  private readonly ground = new Color();
  private theme: Theme | null = null;
  private age = DAWN_SECONDS;
  private light = -1;

  constructor(stage: Stage, state: State, themes: readonly Theme[]) {
    this.stage = stage;
    const longest = Math.max(state.grid.width, state.grid.height);
    const radius = 1.8 * longest + 8;
    this.reach = longest * 0.75 + 12;
    for (const theme of themes) {
      const model = arenaModel(state.grid, radius, themes.length === 1 ? stage.random : createRandom(1), theme);
      const name = theme === themes[0] ? 'arena' : `${theme} arena`;
      this.sets[theme] = stage.add(name, model, { roughness: 0.8, scenery: true, fade: radius });
    }
    const hasHills = MODES[state.mode].glides;
    this.hills = hasHills ? stage.add('hills', hillModel(), { roughness: 0.9, scenery: true, shadow: false }) : null;
  }

  draw(state: State, alpha: number, seconds: number): void {
    const theme = themeOf(state, state.level);
    this.age += seconds;
    if (theme !== this.theme) {
      if (this.theme) {
        this.sets[this.theme]!.clear();
        this.age = 0;
      }
      this.sets[theme]!.place();
      this.theme = theme;
      this.light = -1;
    }
    const leaving = themeOf(state, state.level + 1) === theme ? 1 : standing(state, alpha);
    this.illuminate(PALETTES[theme].look, Math.min(leaving, easeInOut(this.age / DAWN_SECONDS)));
    this.placeHills(theme);
  }

  private illuminate(look: Look, light: number): void {
    if (light === this.light) return;
    this.light = light;
    if (light === 1) return this.stage.setLook(look);
    const share = mix(0.03, 1, light);
    this.stage.setLook({
      backdrop: this.color.set(look.backdrop).lerp(NIGHT, 1 - light),
      key: { ...look.key, intensity: look.key.intensity * share },
      rim: { ...look.rim, intensity: look.rim.intensity * share },
      ambient: { ...look.ambient, intensity: look.ambient.intensity * share },
      environment: look.environment * share,
    });
  }

  /** A horizon, which only the hero's own eyes are low enough to see. */
  private placeHills(theme: Theme): void {
    const { hills, stage } = this;
    hills?.clear();
    if (!hills || !isInsideHero(stage)) return;
    const { grounds, look } = PALETTES[theme];
    for (let hill = 0; hill < HILLS; hill++) {
      const angle = (hill / HILLS) * 2 * Math.PI;
      const far = hill % 2;
      const out = this.reach * (1 + far * 0.3);
      const size = this.reach * (0.16 + 0.12 * grain(hill) + far * 0.12);
      hills
        .place(Math.cos(angle) * out, -0.8, Math.sin(angle) * out)
        .turn(hill)
        .scale(size, size * (0.55 + 0.3 * grain(hill * 3)) * stage.rig.riding ** 4, size)
        .tint(this.color.set(look.backdrop).lerp(this.ground.set(grounds.mat), far ? 0.3 : 0.7));
    }
  }
}
