/** The route table: a fragment's first word names a page, which is loaded when first visited. */

import type { Route } from "../ui/route.ts";

export type Tab = "solve" | "play" | "daily" | "journey" | "learn" | "make";

export interface Page {
  /** Fills `root`, which is empty. Whatever it starts must stop when `route.signal` aborts. */
  mount(root: HTMLElement, route: Route): void | Promise<void>;
}

export interface Entry {
  readonly title: string;
  readonly tab: Tab | null;
  readonly load: () => Promise<Page>;
}

export const HOME = "solve";
/** Where a first visit begins, unless it follows a link. */
export const DOOR = "start";

export const ROUTES: Readonly<Record<string, Entry>> = {
  start: { title: "Welcome", tab: null, load: () => import("../pages/start/page.ts") },
  solve: { title: "Solve", tab: "solve", load: () => import("../pages/solve/page.ts") },
  edit: { title: "Solve", tab: "solve", load: () => import("../pages/solve/page.ts") },
  play: { title: "Play", tab: "play", load: () => import("../pages/play/free.ts") },
  daily: { title: "Daily", tab: "daily", load: () => import("../pages/play/daily.ts") },
  journey: { title: "Journey", tab: "journey", load: () => import("../pages/play/journey.ts") },
  learn: { title: "Learn", tab: "learn", load: () => import("../pages/learn/page.ts") },
  make: { title: "Make", tab: "make", load: () => import("../pages/make/page.ts") },
  guide: { title: "Field guide", tab: "learn", load: () => import("../pages/guide/page.ts") },
  ratings: { title: "Ratings", tab: "learn", load: () => import("../pages/guide/ratings.ts") },
};
