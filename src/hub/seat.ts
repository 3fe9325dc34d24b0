import { BUTTONS, directionButton, hold, IDLE, pointAt, press, type Button, type Command } from '../core/command';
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
  private readonly steering: Controls['steering'];
  private readonly viewpoint: Viewpoint;
  /** By key or pad button, since two of them may hold the same button. */
  private readonly held = new Map<string, Button>();
  private heldBits: Command = IDLE;
  private readonly waiting: Command[] = [];
  private hovered: number | null = null;

  constructor(steering: Controls['steering'], viewpoint: Viewpoint) {
    this.steering = steering;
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

  releaseAll(): void {
    this.held.clear();
    this.heldBits = IDLE;
  }

  next(): Command {
    const waiting = this.waiting.shift();
    if (waiting !== undefined) return waiting + (this.heldBits & ~waiting);
    const pointed = this.hovered === null ? IDLE : pointAt(this.hovered);
    this.hovered = null;
    return this.heldBits + pointed;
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
    if (this.steering === 'board') return directionButton(turned(direction, this.viewpoint.quarterTurns));
    return this.viewpoint.isBehind && direction % 2 === 1 ? directionButton(opposite(direction)) : button;
  }
}
