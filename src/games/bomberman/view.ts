import { worldX, worldZ, type Grid } from '../../core/grid';
import { mix } from '../../stage/easing';
import type { Sound } from '../../stage/sound';
import type { Stage } from '../../stage/stage';
import type { View } from '../contract';
import { laidBomb } from './bombs';
import { bangModel, beadModel } from './models';
import { SOUNDS } from './sounds';
import { FUSE_TICKS, type Event, type State } from './state';
import { arenaModel } from './view/arena-models';
import { Board } from './view/board';
import { CHIPS, CONFETTI, DUST, OUCH, OUCH_RING } from './view/bursts';
import { Compass } from './view/compass';
import { EnemyFigure } from './view/enemies';
import { BREEDS } from './view/figure-models';
import { Fireworks } from './view/fireworks';
import { HeroFigure } from './view/hero';
import { Sight } from './view/sight';

/** A file may light thousands of bombs that go off together; only this many get effects. */
const MOST_BLASTS_A_FRAME = 24;
/** What is left of the fuse at each of its ticking sounds, which come ever faster. */
const FUSE_BEEPS = [120, 92, 68, 48, 32, 19, 9];

export function createView(stage: Stage, start: State): View<State, Event> {
  // The levels of one run all have one size, so the arena is built once.
  const { width, height } = start.grid;
  const sight = new Sight(stage, start.grid);
  const tableRadius = 1.8 * Math.max(width, height) + 8;
  stage
    .add('arena', arenaModel(start.grid, tableRadius, stage.random), {
      roughness: 0.8,
      scenery: true,
      fade: tableRadius,
    })
    .place();

  const board = new Board(stage, start.grid, sight);
  const beads = stage.add('beads', beadModel(), { roughness: 0.4, shadow: false });
  const bangs = stage.add('bangs', bangModel(), { unlit: true });
  const hero = new HeroFigure(stage, start.grid, beads, bangs);
  const enemies = BREEDS.map((_, index) => new EnemyFigure(stage, index, beads));
  const fireworks = new Fireworks(stage, start.grid, sight, beads, bangs);
  const compass = sight.scrolls ? new Compass(stage, beads) : null;
  let blastsThisFrame = 0;
  let beeps = 0;

  function playAt(sound: Sound, grid: Grid, cell: number, pitch = 1): void {
    stage.play(sound, worldX(grid, cell), 0, worldZ(grid, cell), pitch);
  }

  function tickFuse(state: State): void {
    const bomb = laidBomb(state);
    if (!bomb || bomb.fuse > (FUSE_BEEPS[beeps] ?? 0)) return;
    beeps++;
    playAt(SOUNDS.fuse, state.grid, bomb.cell, 1.6 - (0.6 * bomb.fuse) / FUSE_TICKS);
  }

  function showBlast({ cell, flames, crates, combo }: Extract<Event, { type: 'blast' }>, grid: Grid): void {
    board.refresh();
    if (!sight.isNear(cell) || ++blastsThisFrame > MOST_BLASTS_A_FRAME) return;
    fireworks.blast(grid, cell, flames);
    for (const burnt of [cell, ...flames]) board.scorch(burnt);
    for (const crate of crates) {
      board.splinter(worldX(grid, crate), worldZ(grid, crate));
      stage.explode(CHIPS, worldX(grid, crate), 0.35, worldZ(grid, crate));
    }
    stage.shake(0.35 + 0.1 * crates.length);
    playAt(SOUNDS.blast, grid, cell);
    if (crates.length === 0) return;
    playAt(SOUNDS.splinter, grid, cell);
    playAt(SOUNDS.points, grid, cell, 2 ** ((combo - 1) / 6));
  }

  function showCatch(x: number, z: number, state: State): void {
    hero.caught(x, z);
    stage.sparkle(OUCH, x, 0.6, z);
    stage.sparkle(OUCH_RING, x, 0.1, z);
    stage.shake(0.7);
    stage.slowMotion(0.25);
    stage.play(state.outcome === 'lost' ? SOUNDS.lost : SOUNDS.caught, x, 0, z);
  }

  function celebrate({ outcome }: State): void {
    const { min, max } = stage.bounds;
    for (const across of [0.2, 0.8]) {
      for (const down of [0.25, 0.85]) stage.sparkle(CONFETTI, mix(min.x, max.x, across), 0.5, mix(min.z, max.z, down));
    }
    stage.sparkle(CONFETTI, stage.focus.x, 0.5, stage.focus.z);
    stage.play(outcome === 'won' ? SOUNDS.won : SOUNDS.cleared);
  }

  return {
    draw(state, alpha, seconds) {
      blastsThisFrame = 0;
      beads.clear();
      bangs.clear();
      hero.draw(state, alpha, seconds);
      board.draw(state, alpha, seconds);
      compass?.draw(state, seconds);
      for (let index = 0; index < state.enemies.length; index++) {
        enemies[index]!.draw(state, state.enemies[index]!, alpha, seconds);
      }
      fireworks.draw(state, alpha, seconds);
      tickFuse(state);
      // The figures breathe for as long as time passes.
      return seconds > 0;
    },

    react(event, state) {
      const { grid } = state;
      switch (event.type) {
        case 'stepped':
          stage.sparkle(DUST, worldX(grid, state.hero.from), 0.08, worldZ(grid, state.hero.from));
          return playAt(SOUNDS.step, grid, event.cell, event.cell % 2 === 0 ? 1 : 1.2);
        case 'bumped':
          hero.bump();
          return playAt(SOUNDS.bump, grid, state.hero.cell);
        case 'bombLaid':
          beeps = 0;
          hero.squash();
          return playAt(SOUNDS.lay, grid, event.cell);
        case 'bombRefused':
          fireworks.refuse();
          return playAt(SOUNDS.refuse, grid, state.hero.cell);
        case 'blast':
          return showBlast(event, grid);
        case 'comboLost':
          return stage.play(SOUNDS.comboLost);
        case 'enemiesStepped':
          for (const enemy of enemies) enemy.hop();
          for (const { cell, from } of state.enemies) if (cell !== from) playAt(SOUNDS.hop, grid, cell);
          return;
        case 'caught':
          enemies[event.enemy]!.gloat();
          return showCatch(worldX(grid, event.cell), worldZ(grid, event.cell), state);
        case 'levelCleared':
          return celebrate(state);
        case 'levelStarted':
          board.rebuild();
          hero.arrive(grid);
          for (const enemy of enemies) enemy.arrive();
          return stage.play(SOUNDS.build);
      }
    },
  };
}
