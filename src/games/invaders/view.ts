import { clamp } from '../../stage/easing';
import type { Stage } from '../../stage/stage';
import type { View } from '../contract';
import { BOTTOM_Z, FAR_Z, HALF_WIDTH, NEAR_Z, ROW_GAP } from './field';
import type { Event, State } from './state';
import { Effects } from './view/effects';
import { Fleet } from './view/fleet';
import { Hero } from './view/hero';
import { Lights } from './view/lights';
import { addScenery } from './view/scenery';
import { Shields } from './view/shields';
import { DECK_Y } from './view/station';
import skyUrl from '../../../assets/invaders/sky.webp';

/** The line that the formation must not cross. It throbs when they are within four rows of it. */
function drawBottomLine(stage: Stage, lights: Lights, { enemies }: State): void {
  let front = FAR_Z;
  for (const { health, z } of enemies) if (health > 0) front = Math.max(front, z);
  const alarm = clamp(1 - (BOTTOM_Z - front - ROW_GAP) / (3 * ROW_GAP));
  const throb = stage.calm ? 1 : 0.6 + 0.4 * Math.sin(stage.time * 7);
  lights
    .bar(-HALF_WIDTH - 0.4, DECK_Y, BOTTOM_Z, 2 * HALF_WIDTH + 0.8, 0.07 + 0.03 * alarm)
    .tint(0xff3048)
    .alpha(0.7 + 0.3 * alarm * throb)
    .glow(alarm * 0.6);
}

export async function createView(stage: Stage, first: State): Promise<View<State, Event>> {
  stage.bounds.min.set(-HALF_WIDTH - 1.5, DECK_Y, FAR_Z + 0.6);
  stage.bounds.max.set(HALF_WIDTH + 1.5, 0.4, NEAR_Z + 0.3);
  addScenery(stage, await stage.loadTexture(skyUrl));
  const lights = new Lights(stage);
  const fleet = new Fleet(stage, lights);
  const hero = new Hero(stage, lights);
  const shields = new Shields(stage, first);
  const effects = new Effects(stage);

  return {
    draw(state, alpha, seconds) {
      lights.clear();
      fleet.draw(state, alpha, seconds);
      hero.draw(state, alpha, seconds);
      shields.draw(state, seconds);
      lights.drawMissiles(state, alpha);
      drawBottomLine(stage, lights, state);
      effects.advance(state, seconds);
      return true;
    },

    react(event, state) {
      effects.react(event, state);
      if (event.type === 'fired') hero.firedAt = stage.time;
      else if (event.type === 'fighterHit') hero.struckAt = stage.time;
      else if (event.type === 'respawned') hero.enteredAt = stage.time;
      else if (event.type === 'waveCleared') hero.rolledAt = stage.time;
      else if (event.type === 'enemyHit') fleet.strike(event.enemy);
      else if (event.type === 'bombDropped') fleet.release(event.enemy);
      else if (event.type === 'pieceBroken') shields.jolt(state, event.piece);
    },
  };
}
