/** Free play's boards: from the shipped stock at once, or generated, and the next one made ahead. */

import { readable } from "../../game/in-hand.ts";
import { type RatedBoard, starterBoards, TIERS } from "../../game/library.ts";
import { isNew, makeNew } from "../../game/novelty.ts";
import { progress } from "../../game/progress.ts";
import { type Deal, isDeal } from "../../game/records.ts";
import { needsNoGuess } from "../../game/techniques.ts";
import { decode, encode } from "../../puzzle/code.ts";
import { isFigure } from "../../puzzle/figures.ts";
import { type CallOptions, call } from "../../runtime/python.ts";
import { Flaw, openStore } from "../../runtime/storage.ts";
import { type Choice, choiceKey } from "./choice.ts";
import { askNeeds } from "./review.ts";

export interface Attempt {
  readonly tries: number;
}

/** Boards made ahead, newest first, at most one a choice. */
const spares = openStore<Deal[]>("spare-boards", {
  version: 1,
  parse(data) {
    if (Array.isArray(data) && data.every(isDeal)) return data;
    throw new Flaw();
  },
});
const MOST_SPARES = 12;
const TRIES_FOR_NO_GUESSING = 4;

/** The board being made ahead. It outlives the page that asked for it. */
let ahead: {
  choice: string;
  done: Promise<void>;
  stop: AbortController;
  onProgress?: (attempt: Attempt) => void;
} | null = null;

function dealOf(choice: Choice, board: RatedBoard): Deal {
  const { score, tier, needs } = board;
  return { choice: choiceKey(choice), code: encode(board), score, tier, needs };
}

const isUnplayed = (deal: Deal): boolean => isNew(decode(deal.code), progress);

const spareFor = (choice: Choice) =>
  spares
    .load()
    ?.filter(readable)
    .find((deal) => deal.choice === choiceKey(choice) && isUnplayed(deal));

/**
 * A board that needs no guessing, unless none turns up soon, or the player has begun to wait. Its tier is the
 * measured one, which falls short if the size has none as hard as was asked.
 */
async function generateFair(choice: Choice, options: CallOptions<Attempt>): Promise<RatedBoard> {
  for (let tries = 1; ; tries++) {
    const seed = crypto.getRandomValues(new Uint32Array(2)).join("-");
    const order = { ...choice, tier: choice.needs ? null : choice.tier, seed };
    const { board } = await call<{ board: RatedBoard }, Attempt>("generator.generate", order, options);
    const needs = await askNeeds(board, options.signal);
    const isAwaited = ahead?.onProgress !== undefined;
    if (needsNoGuess(needs) || tries === TRIES_FOR_NO_GUESSING || isAwaited) return { ...board, needs };
  }
}

/** Starts on the next board for this choice, in place of any other, unless one is ready. */
export function makeAhead(choice: Choice): Promise<void> {
  const key = choiceKey(choice);
  if (ahead?.choice === key) return ahead.done;
  ahead?.stop.abort();
  ahead = null;
  if (spareFor(choice)) return Promise.resolve();
  const stop = new AbortController();
  const onProgress = (attempt: Attempt) => ahead?.onProgress?.(attempt);
  const options = { signal: stop.signal, background: true, onProgress };
  const done = makeNew(choice.tier, (tier) => generateFair({ ...choice, tier }, options), progress)
    .then((board) => {
      spares.update((old = []) =>
        [dealOf(choice, board), ...old.filter((deal) => deal.choice !== key)].slice(0, MOST_SPARES),
      );
    })
    .finally(() => {
      if (ahead?.stop === stop) ahead = null;
    });
  ahead = { choice: key, done, stop };
  return done;
}

/** A board that the player has not had, if there is one that needs no waiting. */
export async function dealAtOnce(choice: Choice): Promise<Deal | undefined> {
  const spare = spareFor(choice);
  if (spare) {
    spares.update((old = []) => old.filter((deal) => deal.code !== spare.code));
    return spare;
  }
  const { variant } = choice;
  if (isFigure(variant)) return undefined;
  const tiers = choice.needs ? TIERS : [choice.tier];
  const stock = (await Promise.all(tiers.map((tier) => starterBoards({ ...choice, tier, variant }))))
    .flat()
    .filter(({ needs }) => !choice.needs || needs?.techniques.includes(choice.needs))
    .map((board) => dealOf(choice, board))
    .filter(isUnplayed);
  return stock.find(({ needs }) => needs && needsNoGuess(needs)) ?? stock[0];
}

/** Waits for the board that is being made ahead. Another tab may take it first, and then one more is made. */
export async function dealWhenMade(
  choice: Choice,
  signal: AbortSignal,
  onProgress: (attempt: Attempt) => void,
): Promise<Deal> {
  for (;;) {
    const done = makeAhead(choice);
    if (ahead) ahead.onProgress = onProgress;
    await done;
    signal.throwIfAborted();
    const deal = await dealAtOnce(choice);
    if (deal) return deal;
  }
}
