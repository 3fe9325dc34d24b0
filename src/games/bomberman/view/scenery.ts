import { Color } from 'three';
import { easeInOut, lerp, remodel, Tween, type GridSize, type Part } from '../../../sdk';
import type { Theme } from '../level';
import type { State } from '../state';
import { arenaModel, hillModel } from './arena-models';
import type { DrawContext } from './context';
import { grain, tableRadius } from './layout';
import { PALETTES, themeOf } from './themes';

const DAWN_SECONDS = 0.6;
const HILLS = 44;
const NIGHT = new Color(0x05070c);

/** What stands round the arena, and its light. Between two themes the lights go down, as for a change of set. */
export class Scenery {
  private readonly context: DrawContext;
  private readonly size: GridSize;
  private readonly set: Part;
  private readonly hills: Part;
  private readonly reach: number;
  private theme: Theme;
  private readonly dawn = new Tween(DAWN_SECONDS);
  private light = NaN;
  private hillHeight = 0;

  constructor(context: DrawContext, state: State) {
    const { stage } = context;
    this.context = context;
    this.reach = Math.max(state.grid.width, state.grid.height) * 0.75 + 12;
    this.size = state.grid;
    this.theme = themeOf(state, state.level);
    const surface = { unlit: true, scenery: true, fade: tableRadius(state.grid) };
    this.set = stage.add('arena', arenaModel(this.size.width, this.size.height, this.theme), surface).place();
    this.hills = stage.add('hills', hillModel(), { roughness: 0.9, scenery: true, shadow: false });
  }

  draw(state: State, seconds: number): void {
    const { presence, isInsideHero } = this.context;
    const theme = themeOf(state, state.level);
    const isNew = theme !== this.theme;
    this.dawn.advance(seconds);
    if (isNew) this.changeSet(theme);
    if (this.light !== 1 || presence < 1 || isNew) this.dim(themeOf(state, state.level + 1) !== theme);

    const hillHeight = isInsideHero ? this.context.stage.rig.riding ** 4 : 0;
    const haveHillsChanged = isNew || hillHeight !== this.hillHeight;
    this.hillHeight = hillHeight;
    if (haveHillsChanged) this.placeHills(theme);
  }

  private changeSet(theme: Theme): void {
    remodel(this.set, arenaModel(this.size.width, this.size.height, theme));
    this.theme = theme;
    this.dawn.start();
  }

  private dim(isLeaving: boolean): void {
    const { stage, presence } = this.context;
    const { look } = PALETTES[this.theme];
    const light = (this.light = Math.min(isLeaving ? presence : 1, easeInOut(this.dawn.progress)));
    const share = lerp(0.03, 1, light);
    this.set.clear().place().tint(new Color().setScalar(share));
    if (light === 1) return stage.setLook(look);
    stage.setLook({
      backdrop: new Color(look.backdrop).lerp(NIGHT, 1 - light),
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
        .tint(new Color(look.backdrop).lerp(new Color(grounds.table), far ? 0.3 : 0.7));
    }
  }
}
