/** A board's measured difficulty, and what has been proven about it. Nothing is claimed before its proof. */

import {
  hardestFirst,
  isFlattered,
  type Needs,
  needsNoGuess,
  type Technique,
} from "../../game/techniques.ts";
import { tierOf } from "../../game/words.ts";
import type { Board, Path, Tier, Verdict } from "../../puzzle/board.ts";
import { encode } from "../../puzzle/code.ts";
import { messageOf } from "../../runtime/errors.ts";
import { call } from "../../runtime/python.ts";
import { persist } from "../../runtime/retry.ts";
import { copyText } from "../../ui/clipboard.ts";
import { button } from "../../ui/controls.ts";
import { openDialog } from "../../ui/dialog.ts";
import { type Child, h, setChildren } from "../../ui/dom.ts";
import { type IconName, icon } from "../../ui/icons.ts";
import { hrefOf } from "../../ui/route.ts";
import { type Message, message } from "../../words/message.ts";
import { rich } from "../../words/rich.ts";
import { say } from "../../words/say.ts";
import { askNeeds } from "./review.ts";

export interface Rating {
  readonly score: number;
  readonly tier: Tier;
  readonly needs?: Needs;
}

/** As `generator.rate` gives them. What is not known is left out, or null. */
interface Findings {
  readonly status?: Verdict["status"] | null;
  readonly unique?: boolean | null;
  readonly uniqueWithoutFill?: boolean | null;
  readonly score?: number | null;
  readonly tier?: Tier | null;
  readonly message?: string;
  /** It comes last, and only for a board with one solution. */
  readonly needs?: Needs;
}

type Tone = "good" | "warn" | "";

const TIER_TONES = { easy: "", medium: "", hard: "warn", expert: "bad" };
const PROVEN: Findings = { status: "solved", unique: true, uniqueWithoutFill: true };

/** The id of a message, and its tone. */
type Headline = [string, Tone];

function headline({ status, unique }: Findings): Headline {
  if (unique) return ["certificate-unique", "good"];
  if (status === "impossible") return ["certificate-impossible", "warn"];
  return [status === "solved" && unique === false ? "certificate-several" : "certificate-none", "warn"];
}

function claim(sign: IconName, title: string, ...why: Child[]): HTMLElement {
  const words = h("p", { class: "caption" }, title, h("small", null, ...why));
  return h("div", { class: "game-claim" }, icon(sign), words);
}

const linkTo = (href: string) => ({ link: (...inside: Child[]) => h("a", { href }, ...inside) });

function reasoning(needs: Needs): HTMLElement {
  if (needsNoGuess(needs)) return claim("check", say("certificate-fair"), say("certificate-fair-why"));
  if (needs.coached) return claim("info", say("certificate-what-if"), say("certificate-what-if-why"));
  return claim("info", say("certificate-trial"), say("certificate-trial-why"));
}

function lesson({ id, title, idea }: Technique): HTMLElement {
  const why = rich(message("certificate-hardest-why", { idea }), linkTo(hrefOf("learn", id)));
  return claim("guide", say("certificate-hardest", { technique: title }), ...why);
}

const hardestOf = (needs?: Needs) => (needs?.coached ? hardestFirst(needs).at(0) : undefined);

function claims(findings: Findings): Child[] {
  const { unique, uniqueWithoutFill, needs, message: reason } = findings;
  if (!unique) return [claim("info", say("certificate-not"), reason)];
  const why = say(uniqueWithoutFill ? "certificate-unique-why-no-fill" : "certificate-unique-why");
  const hardest = hardestOf(needs);
  return [
    isFlattered(findings) && claim("info", say("certificate-basic"), say("certificate-basic-why")),
    claim("check", say("certificate-unique"), why),
    needs && reasoning(needs),
    hardest && lesson(hardest),
  ];
}

function report(board: Board, findings: Findings, pipes: readonly Path[]): string {
  return say("certificate-report", {
    board: board.id ? `${encode(board)} (${board.id})` : encode(board),
    claimed: JSON.stringify(findings),
    pipes: JSON.stringify(pipes),
    browser: navigator.userAgent,
  });
}

function explain(board: Board, findings: Findings, pipes: readonly Path[]): void {
  const { score, tier } = findings;
  const measured = rich("certificate-score-why", linkTo("#ratings"));
  const copy = () => copyText(report(board, findings, pipes), say("certificate-copied"));
  openDialog({
    title: say("certificate-title"),
    body: [
      tier &&
        claim("chart", say("certificate-score", { tier: tierOf(tier), score: score ?? 0 }), ...measured),
      ...claims(findings),
      h("p", { class: "muted small" }, say("certificate-doubt")),
    ],
    actions: [button({ label: say("certificate-copy"), icon: "copy", onClick: copy })],
  });
}

/** A short panel leaves out what is `spare`. */
function badge(what: Message): HTMLElement {
  const spare = (...inside: Child[]) => h("span", { class: "game-spare" }, ...inside);
  return h("span", null, ...rich(what, { spare }));
}

function badges({ tier, score, needs }: Findings, [id, tone]: Headline): Child[] {
  const technique = hardestOf(needs)?.title ?? "";
  const named = technique ? "certificate-rating-technique" : "certificate-rating";
  const rating = isFlattered({ tier, needs }) ? "certificate-rating-basic" : named;
  const facts = tier && { tier: tierOf(tier), score: score ?? 0, technique };
  const proven = message(needs && needsNoGuess(needs) ? "certificate-unique-fair" : id);
  const sign = icon(tone === "good" ? "shield" : tone === "warn" ? "warning" : "clock");
  return [
    facts && h("span", { class: `badge game-tier ${TIER_TONES[tier]}` }, badge(message(rating, facts))),
    h("span", { class: `badge ${tone}` }, sign, badge(proven)),
  ];
}

export interface Certified {
  readonly board: Board;
  /** A board that comes with one is ours, and was proven when it was made. Others are checked now. */
  readonly rating?: Rating;
  /** Leaves out the score and its tier. */
  readonly unrated?: boolean;
  readonly pipes: () => readonly Path[];
  readonly onNeeds: (needs: Needs) => void;
  readonly signal: AbortSignal;
}

export function certificate({ board, rating, unrated, pipes, onNeeds, signal }: Certified): HTMLElement {
  let known: Findings = {};
  const element = h("button", {
    class: "row wrap game-certificate",
    onclick: () => explain(board, known, pipes()),
  });

  function show(found: Findings, words = headline(found)): void {
    known = unrated ? { ...found, score: null, tier: null } : found;
    element.dataset.certified = String(found.unique === true);
    setChildren(element, ...badges(known, words));
    if (found.needs) onNeeds(found.needs);
  }

  async function check(): Promise<void> {
    if (!rating) show(await call<Findings>("generator.rate", { board }, { signal, background: true }));
    if (known.unique && !known.needs) show({ ...known, needs: await askNeeds(board, signal) });
  }

  if (rating) show({ ...PROVEN, score: rating.score, tier: rating.tier, needs: rating.needs });
  else show({ message: say("certificate-checking-why") }, ["certificate-checking", ""]);
  const failed = (error: unknown) => {
    if (!known.unique) show({ message: say("certificate-failed-why", { reason: messageOf(error) }) });
  };
  persist(check, failed, signal);
  return element;
}
