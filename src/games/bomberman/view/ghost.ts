import { addGhostPart, ghostAlpha, type Ghost, type Stage } from '../../../sdk';
import { MODES } from '../modes';
import type { State } from '../state';
import { HERO_SIZE, heroModel } from './figure-models';
import { placeOf } from './hero';
import { yawOf } from './layout';

export function addGhost(stage: Stage): Ghost<State> {
  const figure = addGhostPart(stage, heroModel(0));
  return {
    draw(rival, own, alpha) {
      figure.clear();
      if (rival?.level !== own.level || rival.interlude > 0 || own.interlude > 0) return;
      const hero = rival.heroes[0]!;
      if (hero.isOut) return;
      const place = placeOf(rival, hero, MODES[rival.mode].glides || hero.stride > 0, alpha);
      const distance = place.distanceTo(stage.focus);
      figure
        .place(place.x, 0.15, place.z)
        .turn(yawOf(hero.facing))
        .scale(HERO_SIZE)
        .alpha(0.7 * ghostAlpha(distance, 1));
    },
  };
}
