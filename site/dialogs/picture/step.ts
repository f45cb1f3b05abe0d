/** One step of the dialog. */

import type { Child } from "../../ui/dom.ts";

export interface Step {
  readonly title: string;
  /** The picture, which takes all the room that the rest leaves. */
  readonly stage?: HTMLElement;
  readonly body: readonly Child[];
  /** Lies over the body and the actions while it holds anything. */
  readonly tray?: HTMLElement;
  /** The main one last. */
  readonly actions: readonly Child[];
  /** What Escape, or Android's Back, does in place of closing the dialog. False if there is nothing. */
  readonly retreat?: () => boolean;
}
