/** One board of a pack at a time. */

/** Returns the way to a board. Each gets a signal that aborts when the next is shown, or the visit ends. */
export function turns(
  visit: AbortSignal,
  show: (at: number, signal: AbortSignal) => void,
): (at: number) => void {
  let turn = new AbortController();
  visit.addEventListener("abort", () => turn.abort());
  return (at) => {
    turn.abort();
    turn = new AbortController();
    show(at, turn.signal);
  };
}
