import { clamp, mix } from '../../stage/easing';
import type { Stage } from '../../stage/stage';
import type { View } from '../contract';
import { BONUS_Z } from './bonus-ship';
import { BOTTOM_Z, FAR_Z, FIGHTER_Z, HALF_WIDTH, NEAR_Z, ROW_GAP } from './field';
import type { Event, State } from './state';
import { Arcade } from './view/arcade';
import { Cockpit } from './view/cockpit';
import { Effects } from './view/effects';
import { Fleet } from './view/fleet';
import { Hero } from './view/hero';
import { Lights } from './view/lights';
import { addScenery } from './view/scenery';
import { Shields } from './view/shields';
import { DECK_Y } from './view/station';
import skyUrl from '../../../assets/invaders/sky.avif';

/** The line that the formation must not cross. It throbs when they are within four rows of it. */
function drawBottomLine(stage: Stage, lights: Lights, { enemies }: State): void {
  let front = FAR_Z;
  for (const { health, z, dive } of enemies) if (health > 0 && !dive) front = Math.max(front, z);
  const alarm = clamp(1 - (BOTTOM_Z - front - ROW_GAP) / (3 * ROW_GAP));
  const throb = stage.calm ? 1 : 0.6 + 0.4 * Math.sin(stage.time * 7);
  lights
    .bar(-HALF_WIDTH - 0.4, DECK_Y, BOTTOM_Z, 2 * HALF_WIDTH + 0.8, 0.07 + 0.03 * alarm)
    .tint(0xff3048)
    .alpha(0.7 + 0.3 * alarm * throb)
    .glow(alarm * 0.6);
}

/** A following camera looks between the fighters. */
function focusOnFighters(stage: Stage, { fighters }: State, alpha: number): void {
  let sum = 0;
  for (const { lastX, x } of fighters) sum += mix(lastX, x, alpha);
  stage.focus.set(sum / fighters.length, 0, FIGHTER_Z);
}

export async function createView(stage: Stage, first: State): Promise<View<State, Event>> {
  stage.bounds.min.set(-HALF_WIDTH - 1.5, DECK_Y, first.mode.hasExtras ? BONUS_Z - 1 : FAR_Z + 0.6);
  stage.bounds.max.set(HALF_WIDTH + 1.5, 0.4, NEAR_Z + 0.3);
  addScenery(stage, await stage.loadTexture(skyUrl));
  const lights = new Lights(stage);
  const fleet = new Fleet(stage, lights, first);
  const heroes = first.fighters.map((_, seat) => new Hero(stage, lights, first, seat));
  const shields = new Shields(stage, first);
  const cockpit = new Cockpit(stage, lights, first);
  const arcade = first.mode.hasExtras ? new Arcade(stage, lights, first) : null;
  const effects = new Effects(stage);

  return {
    draw(state, alpha, seconds) {
      lights.clear();
      fleet.draw(state, alpha, seconds);
      for (const hero of heroes) hero.draw(state, alpha, seconds);
      focusOnFighters(stage, state, alpha);
      cockpit.draw(state, alpha, seconds);
      arcade?.draw(state, alpha, seconds);
      shields.draw(state, seconds);
      lights.drawMissiles(state, alpha);
      drawBottomLine(stage, lights, state);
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
