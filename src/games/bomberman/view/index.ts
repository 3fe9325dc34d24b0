import { lerp, worldX, worldZ, type Burst, type Host, type Sound, type Stage, type View } from '../../../sdk';
import { ENEMY_KINDS } from '../level';
import { cellUnder } from '../monsters';
import { SOUNDS } from '../sounds';
import type { Event, State } from '../state';
import { CHIPS, CONFETTI, CRATE_CHIPS, DUST, EXIT_RING, GLITTER, OUCH, OUCH_RING, THUD } from './bursts';
import { ArenaView } from './arena-view';
import { BREEDS } from './figure-models';
import { addGhost } from './ghost';
import { themeOf } from './themes';

/** A file may light thousands of bombs that go off together; only this many get effects. */
const MOST_BLASTS_A_FRAME = 24;

export function createView(stage: Stage, start: State, { seat: ownSeat }: Host): View<State, Event> {
  const arena = new ArenaView(stage, start, ownSeat);
  const { board, heroes, enemies, bombs, prizes } = arena;
  const { context } = arena;
  const { visible } = context;
  const size = { width: start.grid.width, height: start.grid.height };
  let blastsThisFrame = 0;

  function playAt(sound: Sound, cell: number, pitch = 1): void {
    stage.play(sound, worldX(size, cell), 0, worldZ(size, cell), pitch);
  }

  /** For the sounds that answer a key, which are of no use to a player elsewhere. */
  function answer(sound: Sound, seat: number, { heroes: all }: State): void {
    if (seat === (ownSeat ?? seat)) playAt(sound, all[seat]!.cell);
  }

  function sparkleAt(burst: Burst, cell: number, height: number): void {
    stage.sparkle(burst, worldX(size, cell), height, worldZ(size, cell));
  }

  function showBlast({ cell, flames, crates, combo, points }: Extract<Event, { type: 'blast' }>, state: State): void {
    board.refresh();
    if (!visible.isNear(cell) || ++blastsThisFrame > MOST_BLASTS_A_FRAME) return;
    arena.flames.blast(state.grid, cell, flames);
    board.floor.scorch(cell);
    for (const burnt of flames) board.floor.scorch(burnt);
    for (const crate of crates) {
      board.crates.splinter(state.grid, crate);
      stage.explode(CRATE_CHIPS[themeOf(state, state.level)], worldX(size, crate), 0.35, worldZ(size, crate));
    }
    stage.shake((0.35 + 0.1 * crates.length) / Math.sqrt(heroes.length));
    playAt(SOUNDS.blast, cell);
    if (crates.length > 0) playAt(SOUNDS.splinter, cell);
    if (points > 0) playAt(SOUNDS.points, cell, 2 ** ((combo - 1) / 6));
  }

  function showHit(cell: number, isPerson: boolean, { outcome }: State): void {
    sparkleAt(OUCH, cell, 0.6);
    sparkleAt(OUCH_RING, cell, 0.1);
    playAt(outcome === 'lost' && ownSeat === null ? SOUNDS.lost : SOUNDS.caught, cell);
    if (isPerson) stage.shake(0.7);
  }

  function showPop(index: number, state: State): void {
    const enemy = state.enemies[index]!;
    const { color } = BREEDS[ENEMY_KINDS.indexOf(enemy.kind)]!;
    enemies[index]!.pop();
    sparkleAt({ ...CHIPS, count: 26, colors: [color, color, 0xffffff] }, cellUnder(enemy), 0.6);
    playAt(SOUNDS.pop, enemy.cell);
  }

  function celebrate({ outcome }: State): void {
    const { min, max } = stage.bounds;
    for (const across of [0.2, 0.8]) {
      for (const down of [0.25, 0.85])
        stage.sparkle(CONFETTI, lerp(min.x, max.x, across), 0.5, lerp(min.z, max.z, down));
    }
    stage.sparkle(CONFETTI, stage.focus.x, 0.5, stage.focus.z);
    stage.play(outcome === 'won' ? SOUNDS.won : SOUNDS.cleared);
  }

  return {
    addGhost: () => addGhost(stage),

    draw(state, alpha, seconds) {
      blastsThisFrame = 0;
      arena.draw(state, alpha, seconds);
      // The figures breathe for as long as time passes.
      return seconds > 0;
    },

    react(event, state) {
      switch (event.type) {
        case 'stepped':
          sparkleAt(DUST, state.heroes[event.seat]!.from, 0.08);
          if (context.isHere(state, event.seat)) playAt(SOUNDS.step, event.cell, event.cell % 2 === 0 ? 1 : 1.2);
          return;
        case 'bumped':
          heroes[event.seat]!.bump();
          return answer(SOUNDS.bump, event.seat, state);
        case 'bombLaid':
          heroes[event.seat]!.squash();
          return playAt(SOUNDS.lay, event.cell);
        case 'bombRefused':
          bombs.refuse(event.seat);
          return answer(SOUNDS.refuse, event.seat, state);
        case 'bombMoved':
          heroes[event.seat]!.bump();
          sparkleAt(DUST, event.cell, 0.1);
          return playAt(event.thrown ? SOUNDS.throw : SOUNDS.kick, event.cell);
        case 'bombStopped':
          sparkleAt(DUST, event.cell, 0.1);
          return playAt(SOUNDS.bump, event.cell);
        case 'blast':
          return showBlast(event, state);
        case 'comboLost':
          return stage.play(SOUNDS.comboLost);
        case 'poweredUp':
          heroes[event.seat]!.squash();
          prizes?.take(state.grid, event.cell, event.power);
          sparkleAt(GLITTER, event.cell, 0.5);
          return playAt(SOUNDS.powerUp, event.cell, context.isHere(state, event.seat) ? 1 : 0.6);
        case 'enemiesStepped':
          for (const enemy of enemies) enemy.hop();
          for (const { cell, from } of state.enemies) if (cell !== from) playAt(SOUNDS.hop, cell);
          return;
        case 'enemyStirred': {
          const { mood, cell } = state.enemies[event.enemy]!;
          enemies[event.enemy]!.stir();
          return playAt(mood === 'winded' ? SOUNDS.pant : SOUNDS.alarm, cell, mood === 'hunting' ? 0.5 : 1);
        }
        case 'enemyBlownUp':
          return showPop(event.enemy, state);
        case 'exitOpened':
          sparkleAt(EXIT_RING, state.exit, 0.7);
          return playAt(SOUNDS.exit, state.exit);
        case 'caught':
          enemies[event.enemy]?.gloat();
          heroes[0]!.caught();
          return showHit(event.cell, true, state);
        case 'knockedOut':
          return showHit(event.cell, context.isHere(state, event.seat), state);
        case 'closingSoon':
          return stage.play(SOUNDS.siren);
        case 'wallFell':
          if (!visible.isNear(event.cell)) return;
          sparkleAt(THUD, event.cell, 0.1);
          stage.shake(0.12);
          return playAt(SOUNDS.thud, event.cell);
        case 'roundOver':
          if (state.winner !== -1 && context.isHere(state, state.winner)) celebrate(state);
          else if (ownSeat !== null && state.outcome !== 'playing') stage.play(SOUNDS.lost);
          return;
        case 'levelCleared':
          return celebrate(state);
        case 'levelStarted':
          board.rebuild();
          prizes?.arrive();
          for (const hero of heroes) hero.arrive(state);
          for (const enemy of enemies) enemy.arrive();
          return stage.play(SOUNDS.build);
        case 'briefed':
        case 'hinted':
        case 'secondPassed':
          return;
      }
    },
  };
}
