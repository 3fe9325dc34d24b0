import type { Ray } from 'three';
import type { Burst, Host, Sound, Stage, View, Widget } from '../../../sdk';
import { isFinished, levelOf, NONE, sideToMove, winner, xOf, zOf } from '../board';
import { Coach } from '../coach/coach';
import { coachSidebar } from '../coach/sidebar';
import { isClosed, PERSON, seatToMove, type Event, type State } from '../rules';
import { SOUNDS } from '../sounds';
import { versusSidebar } from './versus-sidebar';
import { Coordinates } from './coordinates';
import { Guides } from './guides';
import { Layout, MARBLE_RADIUS } from './layout';
import { Marks } from './marks';
import { aimedCell, Marbles } from './marbles';
import { SIDE_LIGHTS } from './palette';
import { pickColumn } from './picking';
import { Studio } from './studio';
import { Tower } from './tower';
import { WinningLine } from './winning-line';

/** The levels ring a major chord, so that a landing's height can be heard. */
const LEVEL_PITCHES = [1, 1.25, 1.5, 2];

const GLINTS: Burst = {
  count: 10,
  colors: ['#ffe9b8', '#ffffff'],
  speed: 2.6,
  life: 0.35,
  size: 0.04,
  glow: 0.5,
  push: [0, 0.8, 0],
  radius: 0.4,
};

const RIPPLE: Burst = { count: 1, colors: ['#ffe9b8'], shape: 'ring', speed: 0, life: 0.45, size: 1.2, glow: 0.05 };

export class BoardView implements View<State, Event> {
  private readonly stage: Stage;
  private readonly host: Host;
  private readonly layout = new Layout();
  private readonly studio: Studio;
  private readonly coordinates: Coordinates;
  private readonly tower: Tower;
  private readonly marbles: Marbles;
  private readonly guides: Guides;
  private readonly line: WinningLine;
  private readonly marks: Marks;
  private readonly coach: Coach;

  constructor(stage: Stage, state: State, host: Host) {
    this.coach = new Coach(host);
    this.stage = stage;
    this.host = host;
    this.line = new WinningLine(stage, this.layout);
    this.studio = new Studio(stage);
    this.tower = new Tower(stage, this.layout, this.line);
    this.marbles = new Marbles(stage, this.layout, this.line, state);
    this.guides = new Guides(stage, this.layout, this.line, this.tower, host.seat);
    this.coordinates = new Coordinates(stage, this.layout);
    this.marks = new Marks(stage, this.layout);
    this.layout.measure(stage.bounds);
    // The first frame shows everything already settled.
    this.draw(state, 0, Infinity);
  }

  draw(game: State, alpha: number, seconds: number): boolean {
    const { stage, layout, line, coach } = this;
    const state = coach.follow(game);
    // The first frame is placed before the camera is, and a camera that has never moved has no pitch.
    const pose = stage.rig.pose.pitch === 0 ? stage.rig.goal : stage.rig.pose;
    const isRearranged = layout.follow(pose, stage.rig.isUpright);
    if (isRearranged) {
      this.tower.build();
      layout.measure(stage.bounds);
    }
    const isLighting = line.advance(state, seconds);
    const isAllNew = isRearranged || isLighting;
    const isMoving = this.marbles.draw(state, isAllNew, alpha, seconds);
    const isGuiding = this.guides.draw(state, isAllNew, seconds);
    this.guides.drawPointer(pose);
    this.marks.draw(state.board, coach);
    this.studio.draw(layout, pose.pitch, line.restBrightness);
    const aimed = state.falling === NONE && !isClosed(state) ? aimedCell(state) : NONE;
    this.coordinates.draw(isRearranged, pose.pitch, aimed, SIDE_LIGHTS[sideToMove(state.board)]);
    return isAllNew || isMoving || isGuiding;
  }

  react(event: Event, state: State): void {
    switch (event.type) {
      case 'steered':
        return this.playAt(SOUNDS.steer, event.column, 1 + (xOf(event.column) - zOf(event.column)) * 0.06);
      case 'queued':
        return this.playAt(SOUNDS.queue, event.column);
      case 'refused':
        this.guides.refuse(event.column);
        this.marbles.rattle(state, event.column);
        return this.playAt(SOUNDS.refuse, event.column);
      case 'dropped':
        return this.playAt(SOUNDS.release, event.cell);
      case 'landed':
        return this.land(event.cell, state);
      case 'lifted':
        return this.playAt(SOUNDS.lift, event.cell);
      case 'undone':
        return this.stage.play(SOUNDS.queue, 0, 0, 0, 0.75);
      case 'undoAsked':
        return this.stage.play(SOUNDS.queue, 0, 0, 0, 1.5);
      case 'undoDeclined':
      case 'undoWithdrawn':
        return this.stage.play(SOUNDS.steer, 0, 0, 0, 0.5);
      case 'tooSoon':
      case 'noMoveOfOwn':
        if (event.side === (this.host.seat ?? event.side)) this.stage.play(SOUNDS.steer, 0, 0, 0, 0.35);
        return;
      case 'reviewed':
        return this.stage.play(SOUNDS.steer, 0, 0, 0, 1 - state.rewound / 100);
      case 'nothingToRedo':
      case 'nothingToUndo':
        this.marbles.rattle(state);
        return this.stage.play(SOUNDS.refuse);
      case 'ended':
        return this.end(state);
    }
  }

  sidebar(state: State): Widget[] {
    if (state.versus) return versusSidebar(this.host, state);
    this.coach.follow(state, true);
    return coachSidebar(this.coach, state);
  }

  pick(ray: Ray, state: State): number | null {
    const { board } = state;
    const column = pickColumn(ray, board, this.layout);
    const seat = seatToMove(state);
    if (isFinished(board) || seat !== (this.host.seat ?? PERSON)) return column;
    const isOnCursor = ray.distanceToPoint(this.marbles.positionOf(board.marbles)) < MARBLE_RADIUS;
    return isOnCursor && !this.marbles.isArriving(board.marbles) ? state.cursors[seat].column : column;
  }

  private land(cell: number, state: State): void {
    const { x, y, z } = this.layout.marbleCentre(cell);
    this.marbles.land(cell, state);
    this.stage.sparkle(RIPPLE, x, y - 0.05, z);
    this.stage.sparkle(GLINTS, x, y, z);
    this.playAt(SOUNDS.click, cell);
    this.playAt(SOUNDS.chime, cell, LEVEL_PITCHES[levelOf(cell)]);
  }

  private end(state: State): void {
    const side = winner(state.board);
    if (side === null) return this.stage.play(state.puzzle ? SOUNDS.lose : SOUNDS.draw);
    const isOthers = side !== (this.host.seat ?? side);
    this.line.celebrate(!isOthers);
    if (!isOthers) this.stage.shake(0.2);
    this.stage.play(isOthers || side === state.computerSide ? SOUNDS.lose : SOUNDS.win);
  }

  private playAt(sound: Sound, cell: number, pitch = 1): void {
    const { x, y, z } = this.layout.marbleCentre(cell);
    this.stage.play(sound, x, y, z, pitch);
  }
}
