const SAMPLES = 5;
const JUMP_MS = 1000;

/** The server's time, as this device's wall clock plus a measured offset. */
export class ServerTime {
  private offset: number;
  private drift: number;
  private samples: { offset: number; roundTrip: number }[] = [];

  constructor(serverNow: number) {
    this.offset = serverNow - Date.now();
    this.drift = Date.now() - performance.now();
  }

  /** The wall clock, because the steady one stops while a device sleeps. */
  now(): number {
    const drift = Date.now() - performance.now();
    const jump = drift - this.drift;
    this.drift = drift;
    if (Math.abs(jump) > JUMP_MS) this.forget();
    // A jump forwards may be sleep, when time really passed. A jump backwards means that the clock
    // was set.
    if (jump < -JUMP_MS) this.offset -= jump;
    return Math.round(Date.now() + this.offset);
  }

  get wantsSamples(): boolean {
    return this.samples.length < SAMPLES;
  }

  /** The sample with the shortest round trip is used, since it has the least room for error. */
  record(serverNow: number, roundTrip: number): void {
    this.now();
    const sample = { offset: serverNow + roundTrip / 2 - Date.now(), roundTrip };
    this.samples = [...this.samples.slice(1 - SAMPLES), sample];
    this.offset = this.samples.reduce((a, b) => (b.roundTrip < a.roundTrip ? b : a)).offset;
  }

  forget(): void {
    this.samples = [];
  }
}
