import { lerp, type Stage, type View } from '../../../sdk';
import { BONUS_Z } from '../bonus-ship';
import { FAR_Z, FIGHTER_Z, HALF_WIDTH, NEAR_Z } from '../field';
import type { Event, State } from '../state';
import { Arcade } from './arcade';
import { BottomLine } from './bottom-line';
import { Cockpit } from './cockpit';
import { Effects } from './effects';
import { Fleet } from './fleet';
import { Hero } from './hero';
import { Lights } from './lights';
import { Missiles } from './missiles';
import { addScenery } from './scenery';
import { Shields } from './shields';
import { DECK_Y } from './station';
import skyUrl from '../../../../assets/invaders/sky.avif';

/** A fighter that is down counts too: its partner must find the pod. */
function focusOnFighters({ focus, rig }: Stage, { fighters }: State, alpha: number): void {
  rig.followed.makeEmpty();
  for (let seat = 0; seat < fighters.length; seat++) {
    focus.x = lerp(fighters[seat]!.lastX, fighters[seat]!.x, alpha);
    rig.followed.expandByPoint(focus);
  }
  rig.followed.getCenter(focus);
}

export async function createView(stage: Stage, first: State): Promise<View<State, Event>> {
  stage.bounds.min.set(-HALF_WIDTH - 1.5, DECK_Y, first.mode.hasExtras ? BONUS_Z - 1 : FAR_Z + 0.6);
  stage.bounds.max.set(HALF_WIDTH + 1.5, 0.4, NEAR_Z + 0.3);
  stage.focus.z = FIGHTER_Z;
  addScenery(stage, await stage.loadTexture(skyUrl));
  const lights = new Lights(stage);
  const bottomLine = new BottomLine(stage, lights);
  const missiles = new Missiles(stage, lights);
  const fleet = new Fleet(stage, lights);
  const heroes = first.fighters.map((_, seat) => new Hero(stage, lights, first, seat));
  const shields = new Shields(stage, first);
  const cockpit = new Cockpit(stage, lights, first);
  const arcade = first.mode.hasExtras ? new Arcade(stage, lights, first) : null;
  const effects = new Effects(stage);

  return {
    draw(state, alpha, seconds) {
      lights.begin();
      bottomLine.begin(state);
      fleet.draw(state, alpha, seconds);
      for (let seat = 0; seat < heroes.length; seat++) heroes[seat]!.draw(state, alpha, seconds);
      focusOnFighters(stage, state, alpha);
      cockpit.draw(state, alpha, seconds);
      arcade?.draw(state, alpha, seconds);
      shields.draw(state, seconds);
      missiles.draw(state, alpha);
      effects.advance(state, seconds);
      return true;
    },

    react(event, state) {
      effects.react(event, state);
      arcade?.react(event, state);
      const hero = heroes['seat' in event ? (event.seat ?? 0) : 0]!;
      if (event.type === 'fired') hero.firedAt = stage.time;
      else if (event.type === 'fighterHit') hero.struckAt = stage.time;
      else if (event.type === 'respawned' || event.type === 'rescued') hero.enteredAt = stage.time;
      else if (event.type === 'waveCleared') for (const each of heroes) each.rolledAt = stage.time;
      else if (event.type === 'enemyHit') fleet.strike(event.enemy);
      else if (event.type === 'bombDropped') fleet.release(event.enemy);
      else if (event.type === 'pieceBroken') shields.jolt(state, event.piece);
    },
  };
}
