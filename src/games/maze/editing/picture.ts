import type { Picture, Stage } from '../../../sdk';
import { LIMITS } from '../limits';
import { rules } from '../rules';
import { HABITS, type State } from '../state';
import { Enemies } from '../view/enemies';
import { Items } from '../view/items';
import { DrawContext } from '../view/context';
import { PlayerBall } from '../view/player';
import { Sheet } from '../view/sheet';
import { Walls } from '../view/walls';
import { USUAL_SIZE, type Piece, type Plan } from './plan';

/** A draft without a player has it wait out of sight. */
const NOWHERE = { x: -1e4, y: -1e4 };

/** The start of a game on the plan. Laying it out needs no navigation, so it works for a wrong level too. */
function startOn({ width, height, walls, pieces }: Plan): State {
  const pointsOf = (kind: Piece['kind'], most: number): Piece['points'][] =>
    pieces.flatMap((piece) => (piece.kind === kind ? [piece.points] : [])).slice(0, most);
  const placed = {
    player: pointsOf('player', 1)[0]?.[0] ?? NOWHERE,
    enemies: HABITS.flatMap((habit) => pointsOf(habit, LIMITS.enemies).map(([at]) => ({ ...at!, habit, speed: 1 }))),
    bonuses: pointsOf('bonus', LIMITS.bonuses).flat(),
    teleporters: pointsOf('teleporter', LIMITS.teleporters) as State['teleporters'],
    bombs: 0,
  };
  const level = { width, height, walls, name: null, hint: null, pieces: placed };
  return rules.start([level], { mode: 'classic', difficulty: 'medium', level: 1, moves: '' }, 0);
}

export function createPicture(stage: Stage): Picture<Plan> {
  const sheet = new Sheet(stage, { ...USUAL_SIZE, walls: [] });
  const context = new DrawContext(stage);
  const walls = new Walls(context, sheet.paper);
  const [player, enemies, items] = [new PlayerBall(context), new Enemies(context), new Items(context)];
  let state: State;

  return {
    show(plan) {
      state = startOn(plan);
      // What has been put somewhere else did not roll there.
      enemies.reset();
      player.trail.cut();
      sheet.draw(state.level, Infinity);
    },

    draw(seconds) {
      context.begin(state.level, 1);
      player.draw(state, 1, seconds);
      items.draw(state);
      enemies.draw(state, 1, seconds);
      context.end();
      walls.draw(state.level, 1);
      return seconds > 0;
    },
  };
}
