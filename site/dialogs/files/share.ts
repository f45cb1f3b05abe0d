/** The share dialog: a link, embed code, files and print. */

import "./files.css";
import type { Board, Solution } from "../../puzzle/board.ts";
import { encode } from "../../puzzle/code.ts";
import { messageOf } from "../../runtime/errors.ts";
import { embedCode } from "../../runtime/links.ts";
import { solutionOf } from "../../runtime/solve.ts";
import { copyText } from "../../ui/clipboard.ts";
import { button, progressBar, segmented, select, toggle } from "../../ui/controls.ts";
import { openDialog } from "../../ui/dialog.ts";
import { h, setChildren } from "../../ui/dom.ts";
import { hrefOf } from "../../ui/route.ts";
import { toastError } from "../../ui/toast.ts";
import { download, type Exported, exportBoard, FORMATS } from "./exports.ts";
import { notice, picture } from "./listing.ts";
import { printBoard } from "./print.ts";

type Mode = "play" | "solve" | "edit";
type Solver = () => Promise<Solution>;

const MODES = [
  { value: "play", label: "To play" },
  { value: "solve", label: "With its solution" },
  { value: "edit", label: "In the editor" },
] as const;
const TABS = [
  { value: 0, label: "Link", icon: "link" },
  { value: 1, label: "File", icon: "download" },
  { value: 2, label: "Print", icon: "print" },
] as const;

const actions = (...buttons: (HTMLElement | false)[]) => h("div", { class: "actions" }, ...buttons);

function linkPanel(board: Board, start: Mode): HTMLElement {
  const code = encode(board);
  let mode = start;
  const field = h("input", {
    type: "url",
    readonly: true,
    "aria-label": "Link",
    onfocus: () => field.select(),
  });
  const onChange = (chosen: Mode) => {
    mode = chosen;
    field.value = location.href.split(/[?#]/)[0] + hrefOf(mode, code);
    field.scrollLeft = field.scrollWidth;
  };
  onChange(mode);
  const copy = () => copyText(field.value, "Link copied.");
  // A share sheet that the user closes rejects too.
  const send = () => navigator.share({ url: field.value }).catch(toastError);
  const embed = () => copyText(embedCode(code, mode === "play" ? mode : "solve") ?? "", "Embed code copied.");
  const local = "This copy is on your device, so others open the link by pasting it into their own Flowlink.";
  return h(
    "div",
    { class: "stack" },
    picture(board),
    select<Mode>({ label: "Opens the board", value: mode, choices: MODES, onChange }).element,
    field,
    h(
      "p",
      { class: "muted small" },
      location.protocol === "file:" ? local : "The link holds the whole board. Nothing is uploaded.",
    ),
    actions(
      embedCode(code) !== null && button({ label: "Copy embed code", icon: "code", onClick: embed }),
      "share" in navigator && button({ label: "Send", icon: "share", onClick: send }),
      button({ label: "Copy link", icon: "copy", kind: "primary", onClick: copy }),
    ),
  );
}

function exportedView({ file, text, notes }: Exported, signal: AbortSignal): HTMLElement[] {
  const src = file.type.startsWith("image/") && URL.createObjectURL(file);
  if (src) signal.addEventListener("abort", () => URL.revokeObjectURL(src));
  return [
    src
      ? h("img", { class: "files-image", src, alt: "The board as it will be saved" })
      : h(
          "textarea",
          {
            rows: 6,
            readonly: true,
            wrap: text?.includes("\n") ? "off" : "soft",
            "aria-label": "The file's text",
          },
          text,
        ),
    ...notes.map((note) => notice(note, "warn")),
    actions(
      text !== null && button({ label: "Copy", icon: "copy", onClick: () => copyText(text) }),
      button({ label: "Download", icon: "download", kind: "primary", onClick: () => download(file) }),
    ),
  ];
}

function filePanel(board: Board, solution: Solver, closed: AbortSignal): HTMLElement {
  const result = h("div", { class: "stack files-result" });
  const wanted = { format: FORMATS[0], solved: false };
  let writing = new AbortController();
  closed.addEventListener("abort", () => writing.abort());
  const update = async (change: Partial<typeof wanted>) => {
    const { format, solved } = Object.assign(wanted, change);
    writing.abort();
    writing = new AbortController();
    const { signal } = writing;
    withSolution.element.hidden = !format.holdsPaths;
    setChildren(result, progressBar("Writing").element);
    try {
      const exported = await exportBoard(
        board,
        format,
        solved && format.holdsPaths ? await solution() : null,
        signal,
      );
      if (!signal.aborted) setChildren(result, ...exportedView(exported, signal));
    } catch (error) {
      if (!signal.aborted) setChildren(result, notice(messageOf(error), "bad"));
    }
  };
  const choices = FORMATS.map((value, index) => ({ value: index, label: value.label }));
  const formats = select({
    label: "Format",
    value: 0,
    choices,
    onChange: (at) => update({ format: FORMATS[at] }),
  });
  const withSolution = toggle({
    label: "With the solution",
    value: false,
    onChange: (solved) => update({ solved }),
  });
  update({});
  return h("div", { class: "stack" }, formats.element, withSolution.element, result);
}

function printPanel(board: Board, solution: Solver): HTMLElement {
  let solved = false;
  const onChange = (value: boolean) => {
    solved = value;
  };
  const onClick = async () => {
    go.disabled = true;
    try {
      await printBoard(board, solved ? await solution() : null);
    } catch (error) {
      toastError(error);
    }
    go.disabled = false;
  };
  const go = button({ label: "Print", icon: "print", kind: "primary", onClick });
  const option = toggle({
    label: "Print the solution too",
    hint: "On a page of its own",
    value: solved,
    onChange,
  });
  return h("div", { class: "stack" }, picture(board), option.element, actions(go));
}

interface ShareOptions {
  /** If there is none, it is looked for when the user asks for it. */
  readonly solution?: Solution | null;
  /** What the link opens at first. */
  readonly mode?: Mode;
}

export function shareBoard(board: Board, { solution, mode = "play" }: ShareOptions = {}): void {
  const body = h("div", { class: "files-tab" });
  const onChange = (tab: number) => setChildren(body, panels[tab]);
  const tabs = segmented<number>({ label: "Way to share", value: 0, choices: TABS, onChange });
  const { signal } = openDialog({ title: "Share this board", body: [tabs.element, body] });
  let known = solution;
  const solver = async () => {
    known ??= await solutionOf(board, signal);
    return known;
  };
  const panels = [linkPanel(board, mode), filePanel(board, solver, signal), printPanel(board, solver)];
  onChange(0);
}
