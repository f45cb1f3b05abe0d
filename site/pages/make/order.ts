/** The dialog in which new boards are ordered. */

import { KINDS, type Kind, TIERS } from "../../game/library.ts";
import { tierName, tierOf, variantName } from "../../game/words.ts";
import type { Board, Solution, Tier } from "../../puzzle/board.ts";
import { messageOf } from "../../runtime/errors.ts";
import { call } from "../../runtime/python.ts";
import { button, type Choice, progressBar, select, stepper } from "../../ui/controls.ts";
import { openDialog } from "../../ui/dialog.ts";
import { h } from "../../ui/dom.ts";
import { say } from "../../words/say.ts";

export type Symmetry = "half" | "mirror" | null;

export const symmetries = (none: string): Choice<Symmetry>[] => [
  { value: null, label: none },
  { value: "half", label: say("studio-order-half") },
  { value: "mirror", label: say("studio-order-mirror") },
];

export interface Made extends Board {
  readonly score: number;
  readonly tier: Tier;
  readonly paths: Solution;
}

export const ratingOf = ({ tier, score }: Pick<Made, "tier" | "score">): string =>
  say("studio-rating", { tier: tierOf(tier), score });

interface Order {
  width: number;
  height: number;
  /** Null is the shape that is on the board. */
  variant: Kind | null;
  /** For a book, null takes each in turn. */
  tier: Tier | null;
  pairs: number | null;
  symmetry: Symmetry;
  count: number;
  /** For a book: how many rows and columns its last boards have more than its first. */
  growth: number;
}

const SIDES = { min: 5, max: 25 };
const MOST_GROWTH = 10;
const MOST_PAIRS = 60;
const MOST_BOARDS = 500;
/** In a row. A small size has few boards. */
const MOST_REPEATS = 20;

const FIRST_ORDER: Readonly<Order> = {
  width: 8,
  height: 8,
  variant: "plain",
  tier: null,
  pairs: null,
  symmetry: null,
  count: 24,
  growth: 0,
};

/** Remembered apart: the pairs and symmetry that suit one board may be out of reach for a book's sizes and tiers. */
const lastOrders = { studio: { ...FIRST_ORDER }, book: { ...FIRST_ORDER } };

export const freshSeed = (): string => crypto.getRandomValues(new Uint32Array(2)).join("-");

export interface Customer {
  /** The studio's board, whose shape may be asked for. Without one, the boards are for the book. */
  readonly shape?: Board;
  /** Returns false for a board that it has already. */
  take(board: Made): boolean;
}

function fields({ shape }: Customer, last: Order): HTMLElement[] {
  const bound = <Key extends keyof Order>(key: Key) => ({
    value: last[key],
    onChange(value: Order[Key]) {
      last[key] = value;
      sides.hidden = last.variant === null;
    },
  });
  const kinds = KINDS.map((value) => ({ value, label: variantName(value) }));
  const tiers = TIERS.map((value) => ({ value, label: tierName(value) }));
  const counts = Array.from({ length: MOST_PAIRS - 1 }, (_, at) => ({
    value: at + 2,
    label: String(at + 2),
  }));
  const sides = h(
    "div",
    { hidden: last.variant === null },
    stepper({ unit: "rows", ...bound("height"), ...SIDES }).element,
    stepper({ unit: "columns", ...bound("width"), ...SIDES }).element,
  );
  const growths = Array.from({ length: MOST_GROWTH + 1 }, (_, value) => ({
    value,
    label: say(value ? "studio-order-growing" : "studio-order-one-size", { count: value }),
  }));
  if (!shape)
    sides.append(select({ label: say("studio-order-sizes"), ...bound("growth"), choices: growths }).element);
  const own = shape ? [{ value: null, label: say("studio-order-own-shape") }] : [];
  return [
    ...(shape ? [] : [stepper({ unit: "puzzles", ...bound("count"), min: 1, max: MOST_BOARDS }).element]),
    select({ label: say("studio-order-variant"), ...bound("variant"), choices: [...kinds, ...own] }).element,
    sides,
    select({
      label: say("studio-order-tier"),
      ...bound("tier"),
      choices: [
        { value: null, label: say(shape ? "studio-order-any-tier" : "studio-order-graded") },
        ...tiers,
      ],
    }).element,
    select({
      label: say("studio-order-pairs"),
      ...bound("pairs"),
      choices: [{ value: null, label: say("studio-order-any-pairs") }, ...counts],
    }).element,
    select<Symmetry>({
      label: say("studio-order-symmetry"),
      ...bound("symmetry"),
      choices: symmetries(say("studio-order-asymmetric")),
    }).element,
  ];
}

/** The sizes have equal shares of a book. */
function grown(order: Order, made: number): Order {
  const { growth, count } = order;
  const more = count > growth ? (made * (growth + 1)) / count : (made * growth) / Math.max(1, count - 1);
  const side = (first: number) => Math.min(first + Math.floor(more), SIDES.max);
  return { ...order, width: side(order.width), height: side(order.height) };
}

/** A board of the nearest tier will do only if none was asked for. */
async function make(
  { count, growth, variant, ...order }: Order,
  tier: Tier | null,
  shape: Board | undefined,
  signal: AbortSignal,
) {
  const ground = variant ? { variant } : { variant: "plain", width: 0, height: 0, shape };
  const { board, reached, message } = await call<{ board: Made; reached: boolean; message: string }>(
    "generator.generate",
    { ...order, ...ground, tier, seed: freshSeed() },
    { signal },
  );
  if (order.tier && !reached) throw new Error(message);
  return board;
}

/** With `ownShape`, it starts at the customer's shape. Resolves when the dialog has closed. */
export function openOrder(customer: Customer, ownShape = false): Promise<void> {
  const { shape } = customer;
  const last: Order = shape ? lastOrders.studio : lastOrders.book;
  last.variant = ownShape ? null : (last.variant ?? "plain");
  const status = h("p", { class: "notice", role: "status", hidden: true });
  const bar = progressBar(say("studio-order-making"));
  const form = h("fieldset", { class: "make-form" }, ...fields(customer, last));
  let running: AbortController | null = null;

  function tell(text: string, tone = ""): void {
    status.textContent = text;
    status.className = `notice ${tone}`;
    status.hidden = !text;
    form.disabled = running !== null;
    bar.element.hidden = !running;
    go.textContent = say(running ? "studio-order-stop" : "studio-generate");
    go.classList.toggle("primary", !running);
    status.scrollIntoView({ block: "nearest" });
  }

  async function run(signal: AbortSignal): Promise<void> {
    const total = shape ? 1 : last.count;
    for (let made = 0, repeats = 0; made < total; ) {
      const graded = shape ? null : TIERS[Math.floor((made * TIERS.length) / total)];
      tell(
        shape
          ? say("studio-order-looking")
          : say("studio-order-progress", { number: made + 1, count: total }),
      );
      bar.set(made / total || null);
      if (customer.take(await make(shape ? last : grown(last, made), last.tier ?? graded, shape, signal)))
        [made, repeats] = [made + 1, 0];
      else if (++repeats === MOST_REPEATS) throw new Error(say("studio-order-exhausted", { count: made }));
    }
  }

  function toggle(): void {
    if (running) {
      running.abort();
      return;
    }
    running = new AbortController();
    const { signal } = running;
    run(signal).then(dialog.close, (error) => {
      running = null;
      tell(signal.aborted ? "" : messageOf(error), "warn");
    });
  }

  const go = button({ label: say("studio-generate"), kind: "primary", onClick: toggle });
  const title = say(shape ? "studio-order-one" : "studio-order-many");
  const dialog = openDialog({
    title,
    body: [status, bar.element, form],
    actions: [go],
    hasWork: () => running !== null,
  });
  dialog.signal.addEventListener("abort", () => running?.abort());
  tell("");
  return dialog.closed;
}
