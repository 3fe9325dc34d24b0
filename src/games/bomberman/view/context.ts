import { addShades, easeInOut, type Part, type Stage } from '../../../sdk';
import { bangModel, beadModel } from '../models';
import type { State } from '../state';
import { VisibleArea } from './visible-area';

const SINK_TICKS = 24;

/** What every piece draws with: the parts that they share, and the numbers of this frame. */
export class DrawContext {
  readonly stage: Stage;
  /** As `Host.seat`. */
  readonly ownSeat: number | null;
  /** The seat that the cameras go with. */
  readonly followedSeat: number;
  readonly visible: VisibleArea;
  readonly beads: Part;
  readonly bangs: Part;
  /** Soft patches that ground any number of things in one draw call. */
  readonly shades: Part;
  /** How far the picture is ahead of the state, in ticks. */
  lead = 0;
  /** How much is left of what stands on the floor: 1 in play, sinking to 0 just before the next level. */
  presence = 0;
  /** The yaw of a model that faces the camera. */
  viewerYaw = 0;
  isInsideHero = false;

  constructor(stage: Stage, { grid, players }: State, ownSeat: number | null) {
    this.stage = stage;
    this.ownSeat = ownSeat;
    this.followedSeat = ownSeat ?? 0;
    this.visible = new VisibleArea(stage, grid, players, ownSeat !== null);
    this.beads = stage.add('beads', beadModel(), { roughness: 0.4, shadow: false });
    this.bangs = stage.add('bangs', bangModel(), { unlit: true });
    this.shades = addShades(stage, 'shades');
  }

  /** Whether a seat is that of a person at this screen. */
  isHere({ players }: State, seat: number): boolean {
    return this.ownSeat === null ? seat < players : seat === this.ownSeat;
  }

  begin({ outcome, interlude }: State, alpha: number): void {
    const { rig } = this.stage;
    // Fuses stand still once the level is over, so there is nothing to interpolate.
    this.lead = outcome === 'playing' && interlude === 0 ? alpha : 0;
    this.presence = interlude > 0 ? easeInOut((interlude - alpha) / SINK_TICKS) : 1;
    this.viewerYaw = rig.goal.yaw + (rig.isRiding ? rig.mount.yaw : 0);
    this.isInsideHero = rig.riding > 0.8;
    rig.followed.makeEmpty();
    this.beads.clear();
    this.bangs.clear();
    this.shades.clear();
  }

  placeShade(x: number, z: number, size: number, color = 0, alpha = 0.6): void {
    this.shades
      .place(x, 0.014, z)
      .scale(1.4 * size)
      .tint(color)
      .alpha(alpha);
  }
}
