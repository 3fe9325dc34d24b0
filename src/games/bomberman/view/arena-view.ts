import type { Part, Stage } from '../../../sdk';
import { chargesNear, forecastOf } from '../forecast';
import { MODES } from '../modes';
import type { State } from '../state';
import { Board } from './board';
import { Bombs } from './bombs';
import { Compass } from './compass';
import { EnemyFigure } from './enemies';
import { FirstPersonCamera } from './first-person';
import { BREEDS } from './figure-models';
import { Flames } from './flames';
import { HeroFigure } from './hero';
import { DrawContext } from './context';
import { Marks } from './marks';
import { Prizes } from './prizes';
import { Scenery } from './scenery';
import { themeOf } from './themes';

/** Everything on stage. The levels of one run all have one size, so it is built once. */
export class ArenaView {
  readonly context: DrawContext;
  readonly board: Board;
  readonly heroes: HeroFigure[];
  readonly enemies: EnemyFigure[];
  readonly bombs: Bombs;
  readonly flames: Flames;
  readonly prizes: Prizes | null;
  private readonly scenery: Scenery;
  private readonly marks: Marks;
  private readonly firstPerson: FirstPersonCamera;
  private readonly compass: Compass | null;
  /** One for each breed. */
  private readonly bodies: Part[];

  constructor(stage: Stage, state: State, ownSeat: number | null) {
    const { grid, levels, level } = state;
    const { goal, lethal } = MODES[state.mode];
    const ahead = goal === 'survival' ? levels.length : levels.length - level + 1;
    const themes = [...new Set(Array.from({ length: ahead }, (_, index) => themeOf(state, level + index)))];
    const context = (this.context = new DrawContext(stage, state, ownSeat));
    this.scenery = new Scenery(context, state);
    this.board = new Board(context, grid, themes);
    this.heroes = state.heroes.map(({ seat }) => new HeroFigure(context, state, seat));
    this.bodies = (goal === 'survival' ? [] : BREEDS).map((breed) =>
      stage.add(breed.name, breed.model(breed.color), { roughness: 0.45, glow: 0.06, shadow: !lethal }),
    );
    const mostEnemies = Math.max(BREEDS.length, ...levels.map(({ enemies }) => enemies?.length ?? 0));
    this.enemies = Array.from({ length: mostEnemies }, (_, index) => new EnemyFigure(context, index, this.bodies));
    this.flames = new Flames(context);
    this.bombs = new Bombs(context, state);
    this.marks = new Marks(context);
    this.prizes = lethal ? new Prizes(context, state) : null;
    this.compass = context.visible.scrolls ? new Compass(context) : null;
    this.firstPerson = new FirstPersonCamera(stage, state, context.followedSeat);
  }

  draw(state: State, alpha: number, seconds: number): void {
    const { heroes, enemies, bodies } = this;
    const { followedSeat } = this.context;
    const forecast = forecastOf(state, chargesNear(state, state.heroes[followedSeat]!.cell));
    this.context.begin(state, alpha);
    this.scenery.draw(state, seconds);
    for (const hero of heroes) hero.draw(state, alpha, seconds);
    this.firstPerson.follow(state, heroes[followedSeat]!, seconds);
    this.board.draw(state, forecast, seconds);
    this.compass?.draw(state, seconds);
    for (const body of bodies) body.clear();
    state.enemies.forEach((enemy, index) => enemies[index]!.draw(state, enemy, seconds));
    this.flames.draw(seconds);
    this.bombs.draw(state, seconds);
    this.marks.draw(state, forecast);
    this.prizes?.draw(state, seconds);
  }
}
