/** One step of the dialog. */

import type { Child } from "../../ui/dom.ts";

export interface Step {
  readonly title: string;
  readonly body: readonly Child[];
  /** The main one last. */
  readonly actions: readonly Child[];
}
