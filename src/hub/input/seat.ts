import {
  BUTTONS,
  directionButton,
  hold,
  IDLE,
  isDirection,
  pointAt,
  pointedValue,
  press,
  pressedDirection,
  type Button,
  type Command,
} from '../../core/command';
import { opposite, turned, type Direction } from '../../core/grid';
import type { Controls } from '../../sdk/game';
import { clamp } from '../../stage/easing';
import { dragOf } from './touch-style';

/** How the camera stands, which decides what a direction key means. */
export interface Viewpoint {
  readonly quarterTurns: number;
  readonly isBehind: boolean;
  /** Where the hero faces, if the camera rides along with it. */
  readonly facing?: Direction;
  /** Where the hero is, in a game where a finger drags it. */
  readonly heroX?: number;
}

type SeatControls = Pick<Controls, 'steering' | 'buttons' | 'stick' | 'touch'>;

const MAX_WAITING = 64;
// A stick trembles. Its lean is rounded, and changes only so far and so often, or its replay would be five times as large.
const LEAN_STEP = 1 / 8;
const LEAN_SLACK = 0.13;
const LEAN_TICKS = 4;
/** Likewise for a finger that drags. */
const PULL_TICKS = 2;

/** A person's keys, pad and mouse as one command a tick. Presses wait in line, so the shortest tap still counts. */
export class Seat {
  /** What was last pointed at, until the next press. */
  aimed: number | null = null;
  private readonly controls: SeatControls;
  private readonly viewpoint: () => Viewpoint;
  /** By key or pad button, since two of them may hold the same button. */
  private readonly held = new Map<string, Button>();
  private readonly waiting: Command[] = [];
  private hovered: number | null = null;
  private leaning: number | null = null;
  private readonly leant = { x: 0, z: 0, ticks: 0 };
  private pulled: { x: number; value: number; ticks: number } | null = null;

  constructor(controls: SeatControls, viewpoint: () => Viewpoint) {
    this.controls = controls;
    this.viewpoint = viewpoint;
  }

  get isAnalogue(): boolean {
    return this.controls.stick !== undefined;
  }

  uses(button: Button): boolean {
    return isDirection(button) || button in this.controls.buttons;
  }

  down(source: string, button: Button): void {
    if (this.held.has(source)) return;
    // Riding along, "up" that is still held goes on meaning straight ahead after a turn.
    const meant = this.inWorld(button);
    if (this.viewpoint().facing !== undefined && isDirection(meant))
      for (const [other, was] of this.held) if (isDirection(was)) this.held.set(other, meant);
    this.hold(source, button);
    this.queue(press(meant));
  }

  /** Holds a button without pressing it anew. */
  hold(source: string, button: Button): void {
    // A held key keeps the meaning it had when pressed, so an orbiting camera does not swerve the player.
    this.held.set(source, this.inWorld(button));
  }

  up(source: string): void {
    this.held.delete(source);
  }

  tap(button: Button): void {
    this.queue(press(this.inWorld(button)));
  }

  hover(value: number): void {
    this.hovered = this.aimed = value;
  }

  click(value: number): void {
    this.hovered = null;
    this.queue(press('action') + pointAt(value));
  }

  /** An analogue stick, from -1 to 1 to the right and towards the viewer. It holds until the next call. */
  lean(right: number, down: number): void {
    const { quarterTurns } = this.viewpoint();
    const sign = quarterTurns < 2 ? 1 : -1;
    const x = sign * (quarterTurns % 2 === 0 ? right : -down);
    const z = sign * (quarterTurns % 2 === 0 ? down : right);
    const { leant } = this;
    if (x === 0 && z === 0) this.leaning = null;
    else if (
      this.leaning === null ||
      (leant.ticks >= LEAN_TICKS && (x - leant.x) ** 2 + (z - leant.z) ** 2 > LEAN_SLACK ** 2)
    ) {
      leant.x = Math.round(x / LEAN_STEP) * LEAN_STEP;
      leant.z = Math.round(z / LEAN_STEP) * LEAN_STEP;
      leant.ticks = 0;
      this.leaning = this.controls.stick?.(leant.x, leant.z) ?? null;
    }
  }

  /** Asks for the hero so many units further to the right, from where it was last asked for. Null lets go. */
  pull(right: number | null): void {
    const { heroX, isBehind } = this.viewpoint();
    const drag = dragOf(this.controls);
    if (right === null || !drag) return void (this.pulled = null);
    this.pulled ??= { x: heroX!, value: 0, ticks: PULL_TICKS };
    this.pulled.x = clamp(this.pulled.x + (isBehind ? -right : right), -drag.limit, drag.limit);
  }

  next(): Command {
    const { pulled } = this;
    if (pulled && ++pulled.ticks >= PULL_TICKS)
      [pulled.value, pulled.ticks] = [dragOf(this.controls)!.value(pulled.x), 0];
    this.leant.ticks++;
    const waiting = this.waiting.shift();
    const heldBits = [...this.held.values()].reduce((bits, button) => bits | hold(button), IDLE);
    const command = (waiting ?? IDLE) + (heldBits & ~(waiting ?? IDLE));
    if (pointedValue(command) !== null) return command;
    const value = pulled?.value ?? this.leaning ?? (waiting === undefined ? this.hovered : null);
    if (waiting === undefined) this.hovered = null;
    return value === null ? command : command + pointAt(value);
  }

  private get ahead(): number {
    const { facing, quarterTurns } = this.viewpoint();
    if (facing === undefined) return quarterTurns;
    // Of two turns within a tick, the second counts from where the first will lead.
    return this.waiting.map(pressedDirection).findLast((direction) => direction !== null) ?? facing;
  }

  private queue(command: Command): void {
    // A pointer that moved before this press must not undo it a tick later.
    if (this.hovered !== null) this.waiting.push(pointAt(this.hovered));
    this.hovered = this.aimed = null;
    if (this.waiting.length < MAX_WAITING) this.waiting.push(command);
  }

  private inWorld(button: Button): Button {
    if (!isDirection(button)) return button;
    const direction = BUTTONS.indexOf(button) as Direction;
    if (this.controls.steering === 'board') return directionButton(turned(direction, this.ahead));
    return this.viewpoint().isBehind && direction % 2 === 1 ? directionButton(opposite(direction)) : button;
  }
}
