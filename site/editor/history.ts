/** Undo and redo over whole drafts, which share their unchanged parts. */

import { type Draft, sameDraft } from "./draft.ts";

export interface History {
  readonly past: readonly Draft[];
  readonly present: Draft;
  readonly future: readonly Draft[];
  /** The present came from a link and has not been touched, so that the link can bring it back. */
  readonly linked: boolean;
}

const MOST_STEPS = 500;

export function historyOf(present: Draft): History {
  return { past: [], present, future: [], linked: false };
}

export function push(history: History, present: Draft): History {
  if (sameDraft(history.present, present)) return history;
  return { past: [...history.past, history.present].slice(-MOST_STEPS), present, future: [], linked: false };
}

/** One link takes the place of another: however many are opened, one undo brings the user's own board back. */
export function follow(history: History, present: Draft): History {
  if (sameDraft(history.present, present)) return history;
  return history.linked ? { ...history, present } : { ...push(history, present), linked: true };
}

export function undo(history: History): History {
  const { past, present, future } = history;
  if (!past.length) return history;
  return {
    past: past.slice(0, -1),
    present: past[past.length - 1],
    future: [present, ...future],
    linked: false,
  };
}

export function redo(history: History): History {
  const { past, present, future } = history;
  if (!future.length) return history;
  return { past: [...past, present], present: future[0], future: future.slice(1), linked: false };
}
