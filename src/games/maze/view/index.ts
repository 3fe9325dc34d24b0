import { Plane, Vector3 } from 'three';
import type { Point } from '../../../navigation';
import { clamp, easeInOut, type Sound, type Stage, type View } from '../../../sdk';
import { targetValue } from '../commands';
import { SOUNDS, streakPitch } from '../sounds';
import { FINISHED_TICKS, type Event, type State } from '../state';
import { Effects } from './effects';
import { Enemies } from './enemies';
import { addGhost } from './ghost';
import { Guides } from './guides';
import { Items } from './items';
import { DrawContext } from './context';
import { Overlays } from './overlays';
import { EMBER, GOLD, HABIT_COLORS, pairColor, PLAYER, WHITE } from './palette';
import { PlayerBall } from './player';
import { Sheet } from './sheet';
import { windowOn } from './sight';
import { Walls } from './walls';

const RISE_SECONDS = 0.8;
const SINK_TICKS = 45;
/** A click this far outside the floor is not meant for it. */
const PICK_MARGIN = 1;

export function createView(stage: Stage, start: State): View<State, Event> {
  const sheet = new Sheet(stage, start.level);
  const context = new DrawContext(stage);
  const walls = new Walls(context, sheet.paper, start.levels);
  const player = new PlayerBall(context);
  const enemies = new Enemies(context);
  const items = new Items(context);
  const guides = new Guides(context);
  const effects = new Effects(stage);
  const overlays = new Overlays(stage);
  const ground = new Plane(new Vector3(0, 1, 0));
  let laidOutAt = -RISE_SECONDS;
  let scrolling = windowOn(start.level);

  /** How far the walls have risen, from 0 to 1. The last level stays up for the victory. */
  function risenAt({ phase, phaseTicks, levelIndex, levels }: State, alpha: number): number {
    const sinks = phase === 'finished' && levelIndex < levels.length - 1;
    const left = sinks ? (FINISHED_TICKS - 1 - phaseTicks - alpha) / SINK_TICKS : 1;
    return clamp(Math.min(left, (stage.time - laidOutAt) / RISE_SECONDS), 0, 1);
  }

  function playAt(sound: Sound, { x, y }: Point, pitch = 1): void {
    stage.play(sound, x, 0, y, pitch);
  }

  function teleport(from: Point, to: Point, { teleporters }: State): void {
    const pair = teleporters.findIndex((ends) => ends.some(({ x, y }) => x === from.x && y === from.y));
    const color = pairColor(Math.max(pair, 0));
    effects.sparks(from, color, 30, 3, 9);
    effects.sparks(to, color, 30, 6);
    effects.ring(to, color, 5);
    effects.flash(to, color, 20);
    player.arrive();
    playAt(SOUNDS.teleport, to);
  }

  function reactToEnemy(event: Extract<Event, { enemy: number }>, state: State): void {
    const enemy = state.enemies[event.enemy]!;
    const color = HABIT_COLORS[enemy.habit];
    const { x, y } = state.player;
    switch (event.type) {
      case 'alerted':
        enemies.startle(event.enemy);
        effects.ring(enemy, color, 3);
        return playAt(SOUNDS.alert, enemy);
      case 'nearMiss':
        enemies.startle(event.enemy);
        player.jolt();
        if (effects.flash(state.player, WHITE, 10)) {
          effects.sparks({ x: (x + enemy.x) / 2, y: (y + enemy.y) / 2 }, color, 26, 9);
          effects.ring(state.player, WHITE, 3.5);
        }
        stage.shake(0.25);
        return playAt(SOUNDS.nearMiss, event);
      case 'blasted':
        enemies.sendBack(event.enemy);
        effects.blast(event, EMBER, color);
        stage.shake(0.55);
        return playAt(SOUNDS.blast, event);
      case 'caught':
        enemies.sendBack(event.enemy);
        player.jolt();
        effects.blast(event, color, PLAYER);
        stage.shake(0.9);
        return playAt(SOUNDS.caught, event);
    }
  }

  return {
    overlays: overlays.controls,
    addGhost: () => addGhost(stage),

    draw(state, alpha, seconds) {
      const risen = risenAt(state, alpha);
      context.begin(state.level, easeInOut(risen));
      // In order of importance, since strokes past a shape's capacity are left out.
      player.draw(state, alpha, seconds);
      stage.focus.set(player.trail.at.x, 0, player.trail.at.y);
      scrolling.frame(stage);
      guides.draw(state, seconds);
      items.draw(state);
      enemies.draw(state, alpha, seconds);
      effects.draw(context.glow);
      context.end();
      sheet.draw(state.level, seconds);
      walls.draw(state.level, risen);
      overlays.draw(state);
      // Bonuses and teleporters turn for as long as time passes.
      return seconds > 0;
    },

    react(event, state) {
      if ('enemy' in event) return reactToEnemy(event, state);
      switch (event.type) {
        case 'ready':
          laidOutAt = stage.time;
          scrolling = windowOn(state.level);
          enemies.reset();
          items.reset();
          player.arrive();
          return stage.play(SOUNDS.rise);
        case 'started':
          effects.ring(state.player, PLAYER, 4);
          return stage.play(SOUNDS.start);
        case 'collected':
          items.collect(event.bonus);
          effects.sparks(event, GOLD, 10 + 2 * Math.min(event.streak, 8), 5);
          effects.ring(event, GOLD, 1.8);
          return playAt(SOUNDS.collect, event, streakPitch(event.streak));
        case 'teleported':
          return teleport(event.from, event.to, state);
        case 'bombLaid':
          items.lay();
          effects.ring(event, EMBER, 2.2);
          return playAt(SOUNDS.lay, event);
        case 'bombRefused':
          player.jolt();
          return playAt(SOUNDS.refuse, state.player);
        case 'routed':
        case 'noRoute':
          guides.mark(event, event.type === 'noRoute');
          return playAt(event.type === 'noRoute' ? SOUNDS.refuse : SOUNDS.route, event);
        case 'finished':
          effects.ring(state.player, GOLD, 24);
          effects.fireworks();
          return stage.play(SOUNDS.finished);
        case 'victory':
          effects.fireworks();
          return stage.play(SOUNDS.victory);
        case 'over':
          return stage.play(SOUNDS.over);
      }
    },

    pick(ray, { level }) {
      const hit = ray.intersectPlane(ground, new Vector3());
      if (!hit) return null;
      const x = clamp(hit.x, 0, level.width);
      const z = clamp(hit.z, 0, level.height);
      return Math.abs(x - hit.x) + Math.abs(z - hit.z) > PICK_MARGIN ? null : targetValue(x, z);
    },
  };
}
