import { clamp, lerp, pulse, type Host, type Stage, type View } from '../../../sdk';
import { BONUS_Z } from '../bonus-ship';
import { BOTTOM_Z, FAR_Z, FIGHTER_Z, HALF_WIDTH, ROW_GAP } from '../field';
import { frontZ, type Event, type State } from '../state';
import { Arcade } from './arcade';
import { Cockpit } from './cockpit';
import { DECK_Y, Shades } from './deck';
import { Effects } from './effects';
import { Fleet } from './fleet';
import { FighterView } from './fighter';
import { addGhost } from './ghost';
import { Lights } from './lights';
import { Missiles } from './missiles';
import { addScenery } from './scenery';
import { Shields } from './shields';
import skyUrl from '../../../../assets/invaders/sky.avif';

const BOSS_SHADE = { halfWidth: 4.6, halfLength: 3 };

/** The line that the formation must not cross. It throbs when they are within four rows of it. */
function drawBottomLine(stage: Stage, lights: Lights, state: State): void {
  const alarm = clamp(1 - (BOTTOM_Z - frontZ(state) - ROW_GAP) / (3 * ROW_GAP), 0, 1);
  const throb = 0.2 + 0.8 * pulse(stage, 1.1);
  const line = lights.bar(
    [-HALF_WIDTH - 0.4, DECK_Y + 0.1, BOTTOM_Z],
    2 * HALF_WIDTH + 0.8,
    0.07 + 0.03 * alarm,
    0xff3048,
  );
  line.alpha(0.7 + 0.3 * alarm * throb).glow(alarm * 0.6);
}

/** A fighter that is down counts too: its partner must find the pod. Online, the camera keeps to the player's own. */
function focusOnFighters({ focus, rig }: Stage, { fighters }: State, ownSeat: number | null, alpha: number): void {
  rig.followed.makeEmpty();
  const followed = ownSeat === null ? fighters : [fighters[ownSeat]!];
  for (const { lastX, x } of followed) rig.followed.expandByPoint(focus.setX(lerp(lastX, x, alpha)));
  rig.followed.getCenter(focus);
}

export async function createView(stage: Stage, first: State, { seat: ownSeat }: Host): Promise<View<State, Event>> {
  stage.bounds.min.set(-HALF_WIDTH - 1.2, DECK_Y, first.mode.hasExtras ? BONUS_Z - 1 : FAR_Z + 0.6);
  stage.bounds.max.set(HALF_WIDTH + 1.2, 0.4, BOTTOM_Z + 0.2);
  stage.focus.z = FIGHTER_Z;
  addScenery(stage, await stage.loadTexture(skyUrl));
  const shades = new Shades(stage);
  const lights = new Lights(stage);
  const missiles = new Missiles(stage, lights);
  const fleet = new Fleet(stage, lights, shades);
  const fighterViews = first.fighters.map((_, seat) => new FighterView(stage, lights, shades, first, seat, ownSeat));
  const shields = new Shields(stage, first);
  const cockpit = new Cockpit(stage, lights, first, ownSeat ?? 0);
  const arcade = first.mode.hasExtras ? new Arcade(stage, lights, first, ownSeat) : null;
  const effects = new Effects(stage, lights, ownSeat);

  return {
    addGhost: () => addGhost(stage),

    draw(state, alpha, seconds) {
      lights.beginFrame();
      shades.clear();
      drawBottomLine(stage, lights, state);
      fleet.draw(state, alpha, seconds);
      for (const fighterView of fighterViews) fighterView.draw(state, alpha, seconds);
      focusOnFighters(stage, state, ownSeat, alpha);
      cockpit.draw(state, alpha, seconds);
      if (state.boss && state.phase === 'fighting') shades.cast(state.boss.x, state.boss.z + 0.8, BOSS_SHADE, 1);
      arcade?.draw(state, alpha, seconds);
      shields.draw(state, seconds);
      missiles.draw(state, alpha);
      effects.advance(state, seconds);
      lights.endFrame();
      return true;
    },

    react(event, state) {
      effects.react(event, state);
      arcade?.react(event, state);
      const fighterView = fighterViews['seat' in event ? (event.seat ?? 0) : 0]!;
      if (event.type === 'fired') fighterView.firedAt = stage.time;
      else if (event.type === 'fighterHit') fighterView.strike();
      else if (event.type === 'respawned' || event.type === 'rescued') fighterView.enteredAt = stage.time;
      else if (event.type === 'waveCleared') for (const each of fighterViews) each.rolledAt = stage.time;
      else if (event.type === 'enemyHit') fleet.strike(state, event.enemy);
      else if (event.type === 'bombDropped') fleet.bombedAt[event.enemy] = stage.time;
      else if (event.type === 'pieceBroken') shields.jolt(state, event.piece);
    },
  };
}
