import type { Part } from '../../../stage/part';
import type { Stage } from '../../../stage/stage';
import { Forecast } from '../forecast';
import { bangModel, beadModel } from '../models';
import { MODES } from '../modes';
import type { State } from '../state';
import { Board, standing } from './board';
import { Compass } from './compass';
import { EnemyFigure } from './enemies';
import { Eyes } from './eyes';
import { BREEDS } from './figure-models';
import { Fireworks } from './fireworks';
import { HeroFigure } from './hero';
import { Marks } from './marks';
import { Prizes } from './prizes';
import { Scenery } from './scenery';
import { Shades } from './shades';
import { Sight } from './sight';
import { themeOf } from './themes';

/** Everything on stage. The levels of one run all have one size, so it is built once. */
export class Cast {
  readonly sight: Sight;
  readonly board: Board;
  readonly heroes: HeroFigure[];
  readonly enemies: EnemyFigure[];
  readonly fireworks: Fireworks;
  readonly prizes: Prizes | null;
  private readonly scenery: Scenery;
  private readonly marks: Marks;
  private readonly eyes: Eyes;
  private readonly compass: Compass | null;
  private readonly shades: Shades | null;
  private readonly forecast: Forecast;
  /** The parts that several figures place copies of. */
  private readonly shared: Part[];

  constructor(stage: Stage, state: State) {
    const { grid, levels, level } = state;
    const { goal, lethal } = MODES[state.mode];
    const ahead = goal === 'survival' ? levels.length : levels.length - level + 1;
    const themes = [...new Set(Array.from({ length: ahead }, (_, index) => themeOf(state, level + index)))];
    this.sight = new Sight(stage, grid, state.players);
    this.scenery = new Scenery(stage, state, themes);
    this.board = new Board(stage, grid, this.sight, themes);

    const beads = stage.add('beads', beadModel(), { roughness: 0.4, shadow: false });
    const bangs = stage.add('bangs', bangModel(), { unlit: true });
    const shades = (this.shades = lethal ? new Shades(stage) : null);
    this.heroes = state.heroes.map(({ seat }) => new HeroFigure(stage, state, seat, beads, bangs, shades));
    const bodies = (goal === 'survival' ? [] : BREEDS).map((breed) =>
      stage.add(breed.name, breed.model(breed.color), { roughness: 0.45, shadow: !shades }),
    );
    const mostEnemies = Math.max(BREEDS.length, ...levels.map(({ enemies }) => enemies?.length ?? 0));
    this.enemies = Array.from(
      { length: mostEnemies },
      (_, index) => new EnemyFigure(stage, index, bodies, beads, shades),
    );
    this.fireworks = new Fireworks(stage, grid, this.sight, beads, bangs, shades);
    this.marks = new Marks(stage);
    this.prizes = shades && new Prizes(stage, state, this.sight, beads, shades);
    this.compass = this.sight.scrolls ? new Compass(stage, beads) : null;
    this.eyes = new Eyes(stage, state);
    this.forecast = new Forecast(grid.cells.length);
    this.shared = [beads, bangs, ...bodies];
  }

  draw(state: State, alpha: number, seconds: number): void {
    // Fuses stand still once the level is over, so there is nothing to interpolate.
    const lead = state.outcome === 'playing' && state.interlude === 0 ? alpha : 0;
    const left = standing(state, alpha);
    const forecast = this.forecast.observe(state, state.hero.cell).run(state);
    for (const part of this.shared) part.clear();
    this.shades?.clear();
    this.scenery.draw(state, alpha, seconds);
    for (const hero of this.heroes) hero.draw(state, alpha, seconds);
    this.eyes.follow(state, this.heroes[0]!.lift, seconds);
    this.board.draw(state, forecast, alpha, seconds);
    this.compass?.draw(state, seconds);
    for (let index = 0; index < state.enemies.length; index++) {
      this.enemies[index]!.draw(state, state.enemies[index]!, alpha, seconds);
    }
    this.fireworks.draw(state, lead, left, seconds);
    this.marks.draw(state, forecast, lead, left);
    this.prizes?.draw(state, alpha, seconds);
  }
}
