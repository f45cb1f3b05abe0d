/** What the runtime has to tell the user. It needs no DOM: the page decides how to show it. */

export interface Notice {
  readonly text: string;
  readonly kind?: "error";
  /** Stays until it is dismissed. */
  readonly sticky?: boolean;
  /** Aborted when the notice is no longer true. */
  readonly signal?: AbortSignal;
  readonly action?: { readonly label: string; readonly onClick: () => void };
}

const unshown: Notice[] = [];
let show = (notice: Notice): void => void unshown.push(notice);

export function notify(notice: Notice): void {
  show(notice);
}

/** Hear every notice, those raised before now included. */
export function showNotices(display: (notice: Notice) => void): void {
  show = display;
  for (const notice of unshown.splice(0)) display(notice);
}
