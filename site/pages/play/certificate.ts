/** A board's measured difficulty, and what has been proven about it. Nothing is claimed before its proof. */

import { hardestFirst, type Needs, needsNoGuess } from "../../game/techniques.ts";
import { capital } from "../../game/words.ts";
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
import { askNeeds } from "./review.ts";

export interface Rating {
  readonly score: number;
  readonly tier: Tier;
  readonly needs?: Needs;
}

/** As `generator.rate` gives them. */
interface Findings {
  readonly status: Verdict["status"] | null;
  readonly unique: boolean | null;
  readonly uniqueWithoutFill: boolean | null;
  readonly score: number | null;
  readonly tier: Tier | null;
  readonly message: string;
}

/** `needs` comes last, and only for a board with one solution. */
type Known = Findings & { readonly needs?: Needs };

type Tone = "good" | "warn" | "";

const UNCHECKED: Findings = {
  status: null,
  unique: null,
  uniqueWithoutFill: null,
  score: null,
  tier: null,
  message: "",
};

const PROVEN: Findings = {
  ...UNCHECKED,
  status: "solved",
  unique: true,
  uniqueWithoutFill: true,
};

function headline({ status, unique }: Findings): [string, Tone] {
  if (unique) return ["One solution", "good"];
  if (status === "impossible") return ["No solution", "warn"];
  return [status === "solved" && unique === false ? "More than one solution" : "No certificate", "warn"];
}

type Claim = [IconName, string, ...Child[]];

function reasoning(needs: Needs): Claim {
  if (needsNoGuess(needs))
    return [
      "check",
      "No guessing",
      "Each move follows from a technique, with no long what-if. Hints give them one at a time.",
    ];
  return needs.coached
    ? ["info", "Needs a long what-if", "At some point you must suppose a move, and follow it for a while."]
    : ["info", "May need trial and error", "The techniques that hints use do not finish this board."];
}

function claims({ unique, uniqueWithoutFill, needs, message }: Known): Claim[] {
  if (!unique) return [["info", "Not certified", message]];
  const also = uniqueWithoutFill ? " There is none even if squares may stay empty." : "";
  const found: Claim[] = [
    ["check", "One solution", `A complete search has proven that there is no second one.${also}`],
  ];
  if (!needs) return found;
  const [hardest] = hardestFirst(needs);
  found.push(reasoning(needs));
  if (hardest && needs.coached) {
    const lesson = h("a", { href: hrefOf("learn", hardest.id) }, "Take the lesson");
    found.push(["guide", `Hardest technique: ${hardest.title}`, `${hardest.idea} `, lesson]);
  }
  return found;
}

function report(board: Board, findings: Known, pipes: readonly Path[]): string {
  return [
    "Flowlink certificate report",
    `Board: ${encode(board)}${board.id ? ` (${board.id})` : ""}`,
    `Claimed: ${JSON.stringify(findings)}`,
    `My pipes: ${JSON.stringify(pipes)}`,
    `Browser: ${navigator.userAgent}`,
    "What seems false: ",
  ].join("\n");
}

function explain(board: Board, findings: Known, pipes: readonly Path[]): void {
  const row = (name: IconName, title: string, ...text: Child[]) =>
    h(
      "div",
      { class: "game-claim" },
      icon(name),
      h("p", { class: "caption" }, title, h("small", null, ...text)),
    );
  const { score, tier } = findings;
  const formula = h("a", { href: "#ratings" }, "How boards are rated");
  const doubt =
    "If any of this seems false, copy a report and send it to whoever runs this site. It holds the board and your pipes.";
  openDialog({
    title: "This board",
    body: [
      tier &&
        row(
          "chart",
          `${capital(tier)}: ${score} out of 100`,
          "Measured on this board, against others of its size. ",
          formula,
        ),
      ...claims(findings).map((claim) => row(...claim)),
      h("p", { class: "muted small" }, doubt),
    ],
    actions: [
      button({
        label: "Copy a report",
        icon: "copy",
        onClick: () => copyText(report(board, findings, pipes), "Report copied."),
      }),
    ],
  });
}

/** A short panel leaves out what is `spare`. */
const spare = (text: string) => h("span", { class: "game-spare" }, text);

function badges(known: Known, [text, tone]: [string, Tone]): Child[] {
  const { tier, score, needs } = known;
  const hardest = needs?.coached && hardestFirst(needs)[0];
  const rating = hardest ? [spare(` · ${score}/100`), ` · ${hardest.title}`] : [` · ${score}/100`];
  const claim = needs && needsNoGuess(needs) ? [spare(`${text} · `), "No guessing"] : [text];
  const sign = icon(tone === "good" ? "shield" : tone === "warn" ? "warning" : "clock");
  return [
    tier &&
      h("span", { class: "badge game-tier", "data-tier": tier }, h("span", null, capital(tier), ...rating)),
    h("span", { class: `badge ${tone}` }, sign, h("span", null, ...claim)),
  ];
}

export interface Certified {
  readonly board: Board;
  /** A board that comes with one is ours, and was proven when it was made. Others are checked now. */
  readonly rating?: Rating;
  readonly pipes: () => readonly Path[];
  readonly onNeeds: (needs: Needs) => void;
  readonly signal: AbortSignal;
}

export function certificate({ board, rating, pipes, onNeeds, signal }: Certified): HTMLElement {
  let known: Known = UNCHECKED;
  const element = h("button", {
    type: "button",
    class: "game-certificate",
    onclick: () => explain(board, known, pipes()),
  });

  function show(found: Known, words = headline(found)): void {
    known = found;
    element.dataset.certified = String(found.unique === true);
    setChildren(element, ...badges(found, words));
    if (found.needs) onNeeds(found.needs);
  }

  async function check(): Promise<void> {
    if (!rating) show(await call<Findings>("generator.rate", { board }, { signal, background: true }));
    if (known.unique && !known.needs) show({ ...known, needs: await askNeeds(board, signal) });
  }

  if (rating) show({ ...PROVEN, score: rating.score, tier: rating.tier, needs: rating.needs });
  else show({ ...UNCHECKED, message: "This board is still being checked." }, ["Checking this board…", ""]);
  const failed = (error: unknown) => {
    if (!known.unique)
      show({ ...UNCHECKED, message: `This board could not be checked. ${messageOf(error)}` });
  };
  persist(check, failed, signal);
  return element;
}
