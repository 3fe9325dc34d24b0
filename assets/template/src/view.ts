import { cellX, cellY, damp, extrude, roundedRectangle, type Stage, type View } from 'facet-arcade/sdk';
import { OctahedronGeometry, SphereGeometry } from 'three';
import { GRID, type Event, type State } from './rules';

export function createView(stage: Stage, first: State): View<State, Event> {
  stage.bounds.min.set(-0.5, 0, -0.5);
  stage.bounds.max.set(4.5, 1, 4.5);
  const tile = extrude(roundedRectangle(0.95, 0.95, 0.1), { height: 0.2, bevel: 0.04 });
  const floor = stage.add('floor', tile, { color: '#5a6b9c' });
  for (let cell = 0; cell < 25; cell++) floor.place(cellX(GRID, cell), -0.2, cellY(GRID, cell));
  const ball = stage.add('ball', new SphereGeometry(0.35), { color: '#ff7a66', roughness: 0.2 });
  const gem = stage.add('gem', new OctahedronGeometry(0.3), { color: '#4cf0d0', glow: 0.6 });
  let x = cellX(GRID, first.player);
  let z = cellY(GRID, first.player);

  return {
    draw(state, _alpha, seconds) {
      x = damp(x, cellX(GRID, state.player), 25, seconds);
      z = damp(z, cellY(GRID, state.player), 25, seconds);
      ball.clear().place(x, 0.35, z);
      stage.focus.set(x, 0, z);
      gem.clear().place(cellX(GRID, state.gem), 0.45, cellY(GRID, state.gem)).turn(stage.time);
      return true;
    },
    react(event) {
      if (event !== 'caught') return;
      stage.sparkle({ count: 30, colors: ['#4cf0d0'], speed: 5, life: 0.6, size: 0.15, glow: 1 }, x, 0.5, z);
      stage.play([{ wave: 'sine', from: 700, to: 1400, seconds: 0.15, volume: 0.3 }], x, 0, z);
    },
  };
}
