const KEPT_SAMPLES = 10;

/** The room's time, as this page estimates it from the relay's answers. All times are in milliseconds. */
export class RoomClock {
  private samples: { roundTrip: number; offset: number }[] = [];
  private offset = 0;

  /** The usual one. */
  get roundTrip(): number {
    const sorted = this.samples.map(({ roundTrip }) => roundTrip).sort((a, b) => a - b);
    return sorted[(sorted.length - 1) >> 1] ?? 0;
  }

  /** The relay's clock read `answered` between two readings of this page's. */
  record(sent: number, answered: number, received: number): void {
    const sample = { roundTrip: received - sent, offset: answered - (sent + received) / 2 };
    this.samples = [...this.samples.slice(1 - KEPT_SAMPLES), sample];
    // The quickest answer waited least in queues, so it says most about the clocks.
    this.offset = this.samples.reduce((best, each) => (each.roundTrip < best.roundTrip ? each : best)).offset;
  }

  roomTime(pageTime: number): number {
    return pageTime + this.offset;
  }
}
