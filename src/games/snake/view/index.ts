import { leaderOf, randomBetween, worldX, worldZ, type Ghost, type Stage, type View } from '../../../sdk';
import { DART_FROG } from '../colors';
import * as sounds from '../sounds';
import { currentLayout, modeOf, type SnakeEvent, type SnakeState } from '../state';
import { DRAW_AIR } from './air';
import { BodyMesh } from './body';
import { CLIPPINGS, CONFETTI, DUST, POWER_BURSTS, RIPPLE, ROYAL_TREAT, TREAT } from './bursts';
import { Frog } from './frog';
import { Garden, marginOf } from './garden';
import { addGhost } from './ghost';
import { Guides } from './guides';
import { Obstacles } from './obstacles';
import { Prizes } from './prizes';
import { SharedParts } from './shared-parts';
import { SnakeFigure } from './figure';
import { paintLeaves } from './textures';
import { THEMES, type Theme } from './themes';

const VICTORY_VOLLEYS = 10;
/** Successive meals climb a pentatonic scale. */
const MEAL_PITCHES = [1, 9 / 8, 5 / 4, 3 / 2, 5 / 3];

type LawnEvent = Extract<SnakeEvent, { cell: number }>;

export class SnakeView implements View<SnakeState, SnakeEvent> {
  private readonly stage: Stage;
  private readonly ownSeat: number | null;
  private readonly theme: Theme;
  private readonly garden: Garden;
  private readonly obstacles: Obstacles;
  private readonly parts: SharedParts;
  private readonly mesh: BodyMesh;
  private readonly figures: SnakeFigure[];
  private readonly frog: Frog;
  private readonly prizes: Prizes | null;
  private readonly guides: Guides;
  private sinceVictory = 0;
  private volleys = 0;

  constructor(stage: Stage, state: SnakeState, ownSeat: number | null = null) {
    this.stage = stage;
    this.ownSeat = ownSeat;
    const name = state.theme in THEMES ? state.theme : 'garden';
    this.theme = THEMES[name]!;
    stage.setLook(this.theme.look);
    const layout = currentLayout(state);
    const leaves = paintLeaves(stage);
    const [x, z] = [layout.width / 2 + marginOf(layout), layout.height / 2 + marginOf(layout)];
    stage.bounds.min.set(-x, 0, -z);
    stage.bounds.max.set(x, 0.6, z);
    this.garden = new Garden(stage, leaves, name);
    this.garden.show(layout);
    this.obstacles = new Obstacles(stage, state.layouts, leaves, this.theme);
    this.parts = new SharedParts(stage);
    this.mesh = new BodyMesh(stage, layout.cells.length, state.snakes.length);
    this.figures = state.snakes.map((_, seat) => new SnakeFigure(stage, this.parts, this.mesh, state, seat));
    this.frog = new Frog(stage, this.parts, DART_FROG, state.frog);
    this.prizes = modeOf(state).bonusPoints > 0 ? new Prizes(stage, this.parts, state) : null;
    this.guides = new Guides(stage, this.parts, state, ownSeat);
  }

  draw(state: SnakeState, alpha: number, seconds: number): boolean {
    const { stage, figures, frog } = this;
    const layout = currentLayout(state);
    const { head, timers } = figures[this.ownSeat ?? 0]!;
    this.parts.clear();
    this.mesh.shape.begin();
    const prey = frog.aim(layout, state.frog);
    for (const figure of figures) figure.draw(state, prey, alpha, seconds);
    this.mesh.shape.end();
    frog.draw(layout, state.frog, head.mouth, timers.headSize, seconds);
    this.prizes?.draw(state, head.mouth, timers.headSize, seconds);
    this.guides.draw(state, head.mouth, seconds);
    if (this.ownSeat !== null) this.guides.drawPointer(state, head.mouth, timers.headSize, seconds);
    this.focusOnPeople(state);
    this.garden.show(layout);
    this.obstacles.draw(state, seconds);
    DRAW_AIR[this.theme.air](this.parts.pebbles, layout, stage);
    if (this.hasWon(state)) this.celebrate(seconds);
    return true;
  }

  react(event: SnakeEvent, state: SnakeState): void {
    for (const { spine } of this.figures) spine.state = state;
    if ('cell' in event) return this.reactOnLawn(event, state);
    const { stage, figures } = this;
    const { head, timers } = figures['seat' in event ? event.seat : (this.ownSeat ?? 0)]!;
    const { x, z } = head.mouth;
    switch (event.type) {
      case 'moved':
        if (event.turned && !state.match) this.swish(x, z, state);
        else stage.play(sounds.SLITHER, x, 0, z, 1 + 0.12 * (state.snakes[0]!.moves % 2));
        for (const figure of figures) figure.splash();
        break;
      case 'steered':
        if (this.isHere(event.seat)) this.swish(x, z, state);
        break;
      case 'saved':
        timers.sinceBump = 0;
        stage.sparkle(POWER_BURSTS.helmet, x, 0.7, z);
        stage.play(sounds.CLANG, x, 0, z);
        stage.shake(0.4);
        break;
      case 'crashed':
        for (const figure of figures) figure.throwDebris();
        if (state.snakes.some(({ crashedInto }, seat) => crashedInto && this.isHere(seat))) stage.shake(0.8);
        this.stop(state);
        break;
      case 'cleared':
        this.stop(state);
        break;
      case 'ready':
        for (const figure of figures) figure.restart(state);
        if (event.newLayout) this.obstacles.raise();
        stage.play(sounds.READY);
        break;
      case 'go':
        stage.play(sounds.GO, x, 0, z);
    }
  }

  addGhost(): Ghost<SnakeState> {
    return addGhost(this.stage);
  }

  /** Whether a seat's fortunes are felt at this screen. */
  private isHere(seat: number | null): boolean {
    return this.ownSeat === null || seat === this.ownSeat;
  }

  private hasWon({ outcome, match }: SnakeState): boolean {
    return outcome === 'won' && this.isHere(match ? leaderOf(match.wins) : 0);
  }

  private focusOnPeople({ match }: SnakeState): void {
    const { focus, rig } = this.stage;
    rig.followed.makeEmpty();
    const people = Math.max(1, match?.people ?? 1);
    for (const { head } of this.figures.filter((_, seat) => seat < people && this.isHere(seat))) {
      rig.followed.expandByPoint(focus.set(head.mouth.x, 0, head.mouth.z));
    }
    rig.followed.getCenter(focus);
  }

  private reactOnLawn(event: LawnEvent, state: SnakeState): void {
    const { stage, prizes } = this;
    const x = worldX(currentLayout(state), event.cell);
    const z = worldZ(currentLayout(state), event.cell);
    if (event.type !== 'bonusTicked') stage.sparkle(RIPPLE, x, 0.05, z);
    switch (event.type) {
      case 'ate':
      case 'ateBonus': {
        const { timers, body, head } = this.figures[event.seat]!;
        const isBonus = event.type === 'ateBonus';
        timers.sinceMeal = -0.08;
        (isBonus ? prizes!.bonus : this.frog).leave(head.mouth);
        body.swallow();
        stage.sparkle(isBonus ? ROYAL_TREAT : TREAT, x, 0.4, z);
        if (isBonus) stage.play(sounds.FEAST, x, 0, z);
        else stage.play(sounds.GULP, x, 0, z, MEAL_PITCHES[(state.meals - 1) % MEAL_PITCHES.length]);
        break;
      }
      case 'powered':
        prizes!.giftTaken();
        stage.sparkle(POWER_BURSTS[event.power], x, 0.6, z);
        stage.play(sounds.POWER_UP, x, 0, z);
        break;
      case 'bonusCame':
      case 'giftCame':
        stage.play(sounds.CHIME, x, 0, z, event.type === 'giftCame' ? 0.75 : 1);
        break;
      case 'bonusTicked':
        stage.play(sounds.TICK, x, 0, z, 1.5 - 0.6 * ((state.bonus?.ticksLeft ?? 0) / (state.bonus?.lifetime ?? 1)));
        break;
      case 'bonusLeft':
        prizes!.bonus.leave(null);
        stage.sparkle(DUST, x, 0.3, z);
        stage.play(sounds.FLEE, x, 0, z);
    }
  }

  private swish(x: number, z: number, state: SnakeState): void {
    this.stage.play(sounds.TURN, x, 0, z, 1 + 0.12 * (state.snakes[0]!.moves % 2));
    this.stage.sparkle(CLIPPINGS[this.theme.turf === 'grass' ? 'grass' : 'grit'], x, 0.1, z);
  }

  /** A life, a garden or a round has ended. */
  private stop(state: SnakeState): void {
    const { stage } = this;
    let isWon = false;
    for (const [seat, figure] of this.figures.entries()) {
      figure.stop(state);
      if (figure.timers.sinceCheer === null || !this.isHere(seat)) continue;
      isWon = true;
      stage.sparkle(CONFETTI, figure.head.mouth.x, 0.5, figure.head.mouth.z);
    }
    if (state.outcome !== 'playing') stage.play(this.hasWon(state) ? sounds.VICTORY : sounds.GAME_OVER);
    else if (isWon) stage.play(sounds.CLEARED);
  }

  private celebrate(seconds: number): void {
    this.sinceVictory += seconds;
    if (this.volleys === VICTORY_VOLLEYS || this.volleys * 0.3 >= this.sinceVictory) return;
    this.volleys++;
    const { random, bounds } = this.stage;
    const x = randomBetween(random, bounds.min.x, bounds.max.x);
    this.stage.sparkle(CONFETTI, x, 0.5, randomBetween(random, bounds.min.z, bounds.max.z));
  }
}
