/** A board's measured difficulty, and what has been proven about it. Nothing is claimed before its proof. */

import { capital } from "../../game/words.ts";
import type { Board, Path, Tier, Verdict } from "../../puzzle/board.ts";
import { encode } from "../../puzzle/code.ts";
import { messageOf } from "../../runtime/errors.ts";
import { call } from "../../runtime/python.ts";
import { copyText } from "../../ui/clipboard.ts";
import { button } from "../../ui/controls.ts";
import { openDialog } from "../../ui/dialog.ts";
import { h, setChildren } from "../../ui/dom.ts";
import { type IconName, icon } from "../../ui/icons.ts";

export interface Rating {
  readonly score: number;
  readonly tier: Tier;
}

/** As `generator.rate` gives them. */
interface Findings {
  readonly status: Verdict["status"] | null;
  readonly unique: boolean | null;
  readonly uniqueWithoutFill: boolean | null;
  readonly explained: boolean;
  readonly score: number | null;
  readonly tier: Tier | null;
  readonly message: string;
}

type Tone = "good" | "warn" | "";

const UNCHECKED: Findings = {
  status: null,
  unique: null,
  uniqueWithoutFill: null,
  explained: false,
  score: null,
  tier: null,
  message: "",
};

const PROVEN: Findings = {
  ...UNCHECKED,
  status: "solved",
  unique: true,
  uniqueWithoutFill: true,
  explained: true,
};

function headline({ status, unique, explained }: Findings): [string, Tone] {
  if (unique) return [explained ? "One solution · No guessing" : "One solution", "good"];
  if (status === "impossible") return ["No solution", "warn"];
  return [status === "solved" && unique === false ? "More than one solution" : "No certificate", "warn"];
}

function claims({ unique, uniqueWithoutFill, explained, message }: Findings): [IconName, string, string][] {
  if (!unique) return [["info", "Not certified", message]];
  const also = uniqueWithoutFill ? " There is none even if squares may stay empty." : "";
  return [
    ["check", "One solution", `A complete search has proven that there is no second one.${also}`],
    explained
      ? [
          "check",
          "No guessing",
          "Named rules lead from the empty board to the answer. Hints give them one at a time.",
        ]
      : ["info", "May need trial and error", "The rules that hints use do not finish this board."],
  ];
}

function report(board: Board, findings: Findings, pipes: readonly Path[]): string {
  return [
    "Flowlink certificate report",
    `Board: ${encode(board)}${board.id ? ` (${board.id})` : ""}`,
    `Claimed: ${JSON.stringify(findings)}`,
    `My pipes: ${JSON.stringify(pipes)}`,
    `Browser: ${navigator.userAgent}`,
    "What seems false: ",
  ].join("\n");
}

function explain(board: Board, findings: Findings, pipes: readonly Path[]): void {
  const row = (name: IconName, title: string, ...text: (string | Node)[]) =>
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

/** A board that comes with a `rating` is one of ours, and was proven when it was made. Others are checked now. */
export function certificate(
  board: Board,
  rating: Rating | undefined,
  pipes: () => readonly Path[],
  signal: AbortSignal,
) {
  let findings = UNCHECKED;
  const element = h("button", {
    type: "button",
    class: "game-certificate",
    onclick: () => explain(board, findings, pipes()),
  });

  function show(found: Findings, [text, tone] = headline(found)): void {
    findings = found;
    element.dataset.certified = String(found.unique === true);
    setChildren(
      element,
      found.tier &&
        h(
          "span",
          { class: "badge game-tier", "data-tier": found.tier },
          `${capital(found.tier)} · ${found.score}/100`,
        ),
      h(
        "span",
        { class: `badge ${tone}` },
        icon(tone === "good" ? "shield" : tone === "warn" ? "warning" : "clock"),
        text,
      ),
    );
  }

  if (rating) show({ ...PROVEN, score: rating.score, tier: rating.tier });
  else {
    show({ ...UNCHECKED, message: "This board is still being checked." }, ["Checking this board…", ""]);
    call<Findings>("generator.rate", { board }, { signal, background: true }).then(show, (error) => {
      show({ ...UNCHECKED, message: `This board could not be checked. ${messageOf(error)}` });
    });
  }
  return element;
}
