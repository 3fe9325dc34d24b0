export interface Rate {
  burst: number;
  perSecond: number;
}

/** A token bucket. */
export class Allowance {
  private readonly rate: Rate;
  private used = 0;
  private usedAt = 0;

  constructor(rate: Rate) {
    this.rate = rate;
  }

  /** Takes nothing unless there is enough. */
  take(now: number, amount = 1): boolean {
    const used = this.usedBy(now) + amount;
    if (used > this.rate.burst) return false;
    this.used = used;
    this.usedAt = now;
    return true;
  }

  usedBy(now: number): number {
    return Math.max(0, this.used - (Math.max(0, now - this.usedAt) / 1000) * this.rate.perSecond);
  }
}
