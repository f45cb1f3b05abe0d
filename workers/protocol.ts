/** The messages between the page and its workers. */

import type { Board, Cell, Solution } from "../site/puzzle/board.ts";
import type { Message } from "../site/words/message.ts";

/** One of the site's files. In the single-file edition its URL holds the content. */
export interface Asset {
  readonly url: string;
  /** As it arrives. */
  readonly bytes: number;
  readonly gzipped?: true;
}

export type WorkerName = "core-worker" | "python-worker";
export type WheelName = "webencodings" | "micropip" | "six" | "python-sat";
export type Assets = Readonly<
  Record<WorkerName | "core" | "pyodide" | "stdlib" | "stdlib-rest" | "flowlink", Asset> &
    Record<WheelName, Asset & { readonly filename: string }>
>;

/** What every worker hears and says, so that the page can tell when one has died. */
export type Ping = { type: "ping" };
export type Pulse = { type: "alive"; lock?: string } | { type: "crashed"; message: string };

/** Why a file or a worker could not be used. A number is an HTTP status. */
export type Reason =
  number | "connection" | "stalled" | "damaged" | "script" | "start" | "silent" | "ended" | "crashed";

export interface Call {
  readonly method: string;
  /** JSON. */
  readonly params: string;
  readonly data?: Uint8Array;
  /** Runs only while no other call can. */
  readonly background?: boolean;
}

/** What a call reports. All but `progress` end it. */
export type Report =
  | { progress: unknown }
  | { result: unknown }
  | { error: { message: Message; cells: Cell[] } }
  | { failure: string }
  | { unavailable: string }
  | { cancelled: true };

export type Boot = {
  type: "boot";
  assets: Assets;
  maxTouchPoints: number;
  spoken?: [tag: string, source: string];
};

export type ToPython = Boot | { type: "call"; id: number; call: Call } | { type: "cancel"; id: number };

export type FromPython =
  | { type: "loading"; fraction: number }
  /** With the English of every message that Python can send. */
  | { type: "ready"; words: string }
  | { type: "unavailable"; reason: Reason }
  | { type: "missing"; name: string; reason: Reason }
  | { type: "report"; id: number; report: Report };

export interface Search {
  readonly type: "search";
  readonly wasm: ArrayBuffer;
  readonly board: Board;
  readonly seat: number;
  /** Stop after this many solutions. */
  readonly wanted: number;
  readonly maxSteps: number;
}

/** What the page passes to a seat that helps another. A note's words are another seat's. */
export type Request = { type: "solution" | "lessons"; note: Int32Array };

export type ToCore = Search | Request;

/** `finished` alone proves anything: that every solution has been reported. */
export type Ending = "finished" | "enough" | "out of steps" | "failed";

/** What a seat has spent so far. */
export interface Effort {
  readonly steps: number;
  readonly ms: number;
}

export type FromCore = Effort &
  (
    | { type: "working"; settled: number }
    | { type: "found"; paths: Solution; note: Int32Array }
    | { type: "learnt"; note: Int32Array }
    | { type: "ended"; ending: Ending }
  );
