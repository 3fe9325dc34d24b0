import {
  BUTTONS,
  directionButton,
  hold,
  IDLE,
  pointAt,
  pointedValue,
  press,
  type Button,
  type Command,
} from '../core/command';
import { opposite, turned, type Direction } from '../core/grid';
import type { Controls } from '../games/contract';

/** How the camera stands, which decides what a direction key means. */
export interface Viewpoint {
  readonly quarterTurns: number;
  readonly isBehind: boolean;
}

const MAX_WAITING = 64;

/** A person's keys, pad and mouse as one command a tick. Presses wait in line, so the shortest tap still counts. */
export class Seat {
  private readonly controls: Pick<Controls, 'steering' | 'stick'>;
  private readonly viewpoint: Viewpoint;
  /** By key or pad button, since two of them may hold the same button. */
  private readonly held = new Map<string, Button>();
  private heldBits: Command = IDLE;
  private readonly waiting: Command[] = [];
  private hovered: number | null = null;
  private leaning: number | null = null;

  constructor(controls: Pick<Controls, 'steering' | 'stick'>, viewpoint: Viewpoint) {
    this.controls = controls;
    this.viewpoint = viewpoint;
  }

  down(source: string, button: Button): void {
    if (this.held.has(source)) return;
    // A held key keeps the meaning it had when pressed, so an orbiting camera does not swerve the player.
    const meant = this.inWorld(button);
    this.held.set(source, meant);
    this.heldBits |= hold(meant);
    this.queue(press(meant));
  }

  up(source: string): void {
    this.held.delete(source);
    this.heldBits = IDLE;
    for (const button of this.held.values()) this.heldBits |= hold(button);
  }

  tap(button: Button): void {
    this.queue(press(this.inWorld(button)));
  }

  hover(value: number): void {
    this.hovered = value;
  }

  click(value: number): void {
    this.hovered = null;
    this.queue(press('action') + pointAt(value));
  }

  /** An analogue stick, from -1 to 1 to the right and towards the viewer. It holds until the next call. */
  lean(right: number, down: number): void {
    let [x, z] = [right, down];
    for (let turn = 0; turn < this.viewpoint.quarterTurns; turn++) [x, z] = [-z, x];
    this.leaning = right === 0 && down === 0 ? null : (this.controls.stick?.(x, z) ?? null);
  }

  releaseAll(): void {
    this.leaning = null;
    this.held.clear();
    this.heldBits = IDLE;
  }

  next(): Command {
    const waiting = this.waiting.shift();
    const command = (waiting ?? IDLE) + (this.heldBits & ~(waiting ?? IDLE));
    if (pointedValue(command) !== null) return command;
    const value = this.leaning ?? (waiting === undefined ? this.hovered : null);
    if (waiting === undefined) this.hovered = null;
    return value === null ? command : command + pointAt(value);
  }

  private queue(command: Command): void {
    // A pointer that moved before this press must not undo it a tick later.
    if (this.hovered !== null) this.waiting.push(pointAt(this.hovered));
    this.hovered = null;
    if (this.waiting.length < MAX_WAITING) this.waiting.push(command);
  }

  private inWorld(button: Button): Button {
    const index = BUTTONS.indexOf(button);
    if (index > 3) return button;
    const direction = index as Direction;
    if (this.controls.steering === 'board') return directionButton(turned(direction, this.viewpoint.quarterTurns));
    return this.viewpoint.isBehind && direction % 2 === 1 ? directionButton(opposite(direction)) : button;
  }
}
