/** One Python for all the boards on a page. Their frames have one origin, so they can reach each other. */

import type { Call, Report } from "../../workers/protocol.ts";
import { assets } from "../runtime/assets.ts";
import type { Python } from "../runtime/python.ts";
import { PythonService, type PythonState } from "../runtime/python-service.ts";

interface Lender {
  readonly frame: Window;
  readonly python: Python;
  /** Frames of different builds keep apart. */
  readonly build: string;
}

interface Loan {
  readonly call: Call;
  readonly listener: (report: Report) => void;
  cancel?: () => void;
}

type Frame = Window & { flowlinkLender?: Lender };

function lenderIn(frame: Frame): Lender | undefined {
  try {
    return frame.flowlinkLender;
  } catch {
    return undefined; // Somebody else's frame.
  }
}

/** Uses the Python that a neighbouring frame has started, if there is one, and otherwise lends its own. */
export class SharedPython implements Python {
  readonly listeners = new Set<(state: PythonState) => void>();
  readonly #own: Lender = { frame: window, python: new PythonService(), build: JSON.stringify(assets()) };
  readonly #loans = new Set<Loan>();
  #lender: Lender | undefined;

  constructor() {
    onClose(window, () => {
      (window as Frame).flowlinkLender = undefined;
      for (const loan of this.#loans) loan.cancel?.();
      this.#lender?.python.listeners.delete(this.#relay);
    });
  }

  get state(): PythonState {
    return (this.#lender ?? this.#own).python.state;
  }

  boot(): void {
    this.#python().boot();
  }

  start(call: Call, listener: (report: Report) => void): () => void {
    const loan: Loan = { call, listener };
    this.#loans.add(loan);
    this.#send(loan);
    return () => this.#loans.delete(loan) && loan.cancel?.();
  }

  #send(loan: Loan): void {
    loan.cancel = this.#python().start(loan.call, (report) => {
      if (!("progress" in report)) this.#loans.delete(loan);
      loan.listener(report);
    });
  }

  #python(): Python {
    if (!this.#lender) {
      const neighbours = Array.from({ length: parent.length }, (_, index) => lenderIn(parent[index]));
      this.#lender = neighbours.find((lender) => lender?.build === this.#own.build) ?? this.#own;
      this.#lender.python.listeners.add(this.#relay);
      if (this.#lender === this.#own) (window as Frame).flowlinkLender = this.#own;
      // The timer never fires if the whole page is closing.
      else onClose(this.#lender.frame, () => setTimeout(() => this.#changeLender()));
    }
    return this.#lender.python;
  }

  #changeLender(): void {
    this.#lender = undefined;
    for (const loan of this.#loans) this.#send(loan);
  }

  readonly #relay = (state: PythonState) => {
    for (const listener of [...this.listeners]) listener(state);
  };
}

function onClose(frame: Window, action: () => void): void {
  frame.addEventListener("pagehide", ({ persisted }) => persisted || action());
}
