import type { Mesh } from './mesh';

/** One depth-first walk of the rooms tells which are joined, and which doors are the only way to what lies beyond. */
export class Bridges {
  /** Equal for rooms that a route joins. */
  readonly region: Int32Array;
  /** Each room's place in the walk, from 1. The rooms entered from it come next, up to `last`. */
  private readonly order: Int32Array;
  private readonly last: Int32Array;
  /** For a room entered over a bridge, the room that it was entered from; otherwise -1. */
  private readonly bridgeFrom: Int32Array;

  constructor({ roomCount, firstDoor, doorRoom }: Mesh) {
    this.region = new Int32Array(roomCount);
    this.last = new Int32Array(roomCount);
    this.bridgeFrom = new Int32Array(roomCount).fill(-1);
    const order = (this.order = new Int32Array(roomCount));
    const earliest = new Int32Array(roomCount);
    const doorsTried = new Int32Array(roomCount);
    const path: number[] = [];
    let count = 0;
    for (let first = 0; first < roomCount; first++) {
      if (order[first] === 0) path.push(first);
      while (path.length > 0) {
        const room = path.at(-1)!;
        const parent = path.at(-2) ?? -1;
        if (order[room] === 0) order[room] = earliest[room] = ++count;
        const door = firstDoor[4 * room]! + doorsTried[room]!++;
        if (door < firstDoor[4 * room + 4]!) {
          const next = doorRoom[door]!;
          if (order[next] === 0) path.push(next);
          else if (next !== parent) earliest[room] = Math.min(earliest[room]!, order[next]!);
          continue;
        }
        path.pop();
        this.region[room] = first;
        this.last[room] = count;
        if (earliest[room] === order[room]) this.bridgeFrom[room] = parent;
        else earliest[parent] = Math.min(earliest[parent]!, earliest[room]!);
      }
    }
  }

  /** Whether a step from `room` to `next` crosses a bridge with none of `goals` beyond it. */
  isDeadEnd(room: number, next: number, goals: readonly number[]): boolean {
    const { order, last, bridgeFrom } = this;
    const inner = bridgeFrom[next] === room ? next : bridgeFrom[room] === next ? room : -1;
    if (inner < 0) return false;
    const isInside = (goal: number): boolean => order[goal]! >= order[inner]! && order[goal]! <= last[inner]!;
    return !goals.some((goal) => goal >= 0 && isInside(goal) === (inner === next));
  }
}
