/** Time spent on a game. It runs on a steady clock, so a change of date or time zone does not touch it. */

export class Stopwatch {
  private since: number | null = null;

  constructor(
    private banked = 0,
    private readonly now: () => number = () => performance.now(),
  ) {}

  get ms(): number {
    return Math.round(this.banked + (this.since === null ? 0 : this.now() - this.since));
  }

  set running(on: boolean) {
    this.banked = this.ms;
    this.since = on ? this.now() : null;
  }
}

/** `4:07`, or `1:04:07`. */
export function clockTime(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  const minutes = Math.floor(seconds / 60);
  const pad = (value: number) => String(value % 60).padStart(2, "0");
  const lead = minutes < 60 ? `${minutes}` : `${Math.floor(minutes / 60)}:${pad(minutes)}`;
  return `${lead}:${pad(seconds)}`;
}
