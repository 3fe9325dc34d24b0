import { randomBytes } from 'node:crypto';
import { REFUSED, type RefusalReason } from '../../rooms/protocol';
import type { ServerMessage } from '../../rooms/room';
import { Allowance } from './allowance';
import type { Limits } from './limits';

const TRY_AGAIN = 1013;

/** What a relay needs of a WebSocket. */
export interface Socket {
  /** The bytes held for it: those not yet sent, and those of a message that is not yet whole. */
  backlog(): number;
  send(json: Buffer): void;
  close(code: number, reason: string): void;
  /** Closes it without sending what is held. */
  terminate(): void;
}

export const packEntries = (entries: readonly string[]): Buffer =>
  Buffer.from(`{"type":"entries","entries":[${entries.join()}]}`);

/** One connection to a relay. */
export class Client {
  readonly id = randomBytes(6).toString('base64url');
  readonly socket: Socket;
  readonly address: string;
  readonly messages: Allowance;
  readonly bytes: Allowance;
  readonly resyncs: Allowance;
  /** Both are set by its greeting. */
  key = '';
  code = '';
  stage: 'greeting' | 'joining' | 'member' | 'left' | 'closed' = 'greeting';
  stageAt: number;
  wantsWelcome = false;
  /** Entries, as JSON, that wait to go with the next message. */
  held: string[] = [];
  heldAt = 0;
  private readonly maxBacklog: number;

  constructor(socket: Socket, address: string, limits: Limits, now: number) {
    this.socket = socket;
    this.address = address;
    this.messages = new Allowance(limits.messages);
    this.bytes = new Allowance(limits.bytes);
    this.resyncs = new Allowance(limits.resyncs);
    this.maxBacklog = limits.backlogBytes;
    this.stageAt = now;
  }

  tell(message: ServerMessage): void {
    this.send(Buffer.from(JSON.stringify(message)));
  }

  send(json: Buffer): void {
    if (this.stage === 'closed') return;
    if (this.socket.backlog() > this.maxBacklog) this.terminate();
    else this.socket.send(json);
  }

  hold(entry: string, now: number): void {
    if (this.held.push(entry) === 1) this.heldAt = now;
  }

  flush(): void {
    this.send(packEntries(this.held));
    this.held = [];
  }

  /** With a reason it is for good. Without one, the page connects again. */
  close(reason?: RefusalReason): void {
    if (this.stage === 'closed') return;
    this.stage = 'closed';
    this.socket.close(reason ? REFUSED : TRY_AGAIN, reason ?? '');
  }

  /** For one who reads too slowly. The page connects again, and a welcome stands in for all that it missed. */
  terminate(): void {
    this.stage = 'closed';
    this.socket.terminate();
  }
}
