/** The route table: a fragment's first word names a page, which is loaded when first visited. */

import type { Route } from "../ui/route.ts";

export type Tab = "solve" | "play" | "daily" | "journey" | "learn" | "make";

export interface Page {
  /** Fills `root`, which is empty. Whatever it starts must stop when `route.signal` aborts. */
  mount(root: HTMLElement, route: Route): void | Promise<void>;
}

export interface Entry {
  /** A message's id. */
  readonly title: string;
  readonly tab: Tab | null;
  readonly load: () => Promise<Page>;
}

export const HOME = "solve";
/** Where a first visit begins, unless it follows a link. */
export const DOOR = "start";

export const ROUTES: Readonly<Record<string, Entry>> = {
  start: { title: "app-page-start", tab: null, load: () => import("../pages/start/page.ts") },
  solve: { title: "app-page-solve", tab: "solve", load: () => import("../pages/solve/page.ts") },
  edit: { title: "app-page-solve", tab: "solve", load: () => import("../pages/solve/page.ts") },
  stuck: { title: "app-page-stuck", tab: "solve", load: () => import("../pages/stuck/page.ts") },
  play: { title: "app-page-play", tab: "play", load: () => import("../pages/play/free.ts") },
  daily: { title: "app-page-daily", tab: "daily", load: () => import("../pages/play/daily.ts") },
  journey: { title: "app-page-journey", tab: "journey", load: () => import("../pages/play/journey.ts") },
  learn: { title: "app-page-learn", tab: "learn", load: () => import("../pages/learn/page.ts") },
  practice: { title: "app-page-practice", tab: "learn", load: () => import("../pages/learn/practice.ts") },
  review: { title: "app-page-review", tab: "learn", load: () => import("../pages/learn/review.ts") },
  make: { title: "app-page-make", tab: "make", load: () => import("../pages/make/page.ts") },
  guide: { title: "app-page-guide", tab: "learn", load: () => import("../pages/guide/page.ts") },
  ratings: { title: "app-page-ratings", tab: "learn", load: () => import("../pages/guide/ratings.ts") },
};
