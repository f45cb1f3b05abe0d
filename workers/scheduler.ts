/** Interleaves Python tasks, a slice at a time. */

import type { Call, Report } from "./protocol.ts";
import type { Host, Task } from "./python-host.ts";

/** Slices are run back to back for this long before messages are let in. */
const TURN_MS = 8;

interface Job {
  readonly id: number;
  readonly task: Task;
  readonly background: boolean;
  waiting: boolean;
}

export interface Surroundings {
  report(id: number, report: Report): void;
  pause(): Promise<void>;
  crash(error: unknown): void;
}

export class Scheduler {
  /** In order of their next turn. */
  readonly #jobs = new Map<number, Job>();
  readonly #host: Pick<Host, "start" | "install">;
  readonly #outside: Surroundings;
  #running = false;

  constructor(host: Pick<Host, "start" | "install">, outside: Surroundings) {
    this.#host = host;
    this.#outside = outside;
  }

  /** The call takes no turn until `after` has settled. */
  add(id: number, call: Call, after?: Promise<unknown>): void {
    const job = { id, task: this.#host.start(call), background: !!call.background, waiting: false };
    this.#jobs.set(id, job);
    if (after) this.#suspend(job, after);
    else this.#wake();
  }

  cancel(id: number): void {
    const job = this.#jobs.get(id);
    if (job) this.#end(job, { cancelled: true });
  }

  #wake(): void {
    if (!this.#running) this.#run().catch(this.#outside.crash);
  }

  async #run(): Promise<void> {
    this.#running = true;
    for (let job = this.#next(); job; job = this.#next()) {
      this.#jobs.delete(job.id);
      this.#jobs.set(job.id, job);
      const until = performance.now() + TURN_MS;
      while (this.#slice(job) && performance.now() < until);
      await this.#outside.pause();
    }
    this.#running = false;
  }

  #next(): Job | undefined {
    const runnable = [...this.#jobs.values()].filter((job) => !job.waiting);
    return runnable.find((job) => !job.background) ?? runnable[0];
  }

  /** Returns whether the job can go straight on. */
  #slice(job: Job): boolean {
    const event = this.#advance(job.task);
    if (event === null) return true;
    if ("progress" in event) {
      this.#outside.report(job.id, event);
      return true;
    }
    if ("need" in event) this.#suspend(job, this.#host.install(event.need));
    else this.#end(job, event);
    return false;
  }

  #advance(task: Task): Report | { need: string } | null {
    try {
      const { value } = task.next();
      return value === "" ? null : JSON.parse(value);
    } catch (error) {
      // A Python exception spoils one call. Anything else may have left the interpreter in pieces.
      if ((error as Error).name !== "PythonError") throw error;
      return { failure: (error as Error).message };
    }
  }

  #suspend(job: Job, until: Promise<unknown>): void {
    job.waiting = true;
    // Resumed even after a failure: the task's import then fails, and it can fall back.
    const resume = () => {
      job.waiting = false;
      this.#wake();
    };
    until.then(resume, resume);
  }

  #end({ id, task }: Job, report: Report): void {
    this.#jobs.delete(id);
    task.close();
    task.destroy();
    this.#outside.report(id, report);
  }
}
