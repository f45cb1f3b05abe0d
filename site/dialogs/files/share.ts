/** The share dialog: a link, embed code, files and print. */

import "./files.css";
import { packName } from "../../game/words.ts";
import type { Board, Solution } from "../../puzzle/board.ts";
import { decode, encode, encodePack, type Pack } from "../../puzzle/code.ts";
import { messageOf } from "../../runtime/errors.ts";
import { embedCode } from "../../runtime/links.ts";
import { solutionOf } from "../../runtime/solve.ts";
import { copyText } from "../../ui/clipboard.ts";
import { button, caption, progressBar, segmented, select, toggle } from "../../ui/controls.ts";
import { openDialog } from "../../ui/dialog.ts";
import { h, setChildren } from "../../ui/dom.ts";
import { hrefOf } from "../../ui/route.ts";
import { toastError } from "../../ui/toast.ts";
import { say } from "../../words/say.ts";
import { download, type Exported, exportBoard, FORMATS, visitLink } from "./exports.ts";
import { notice, picture } from "./listing.ts";
import { printBoard } from "./print.ts";

type Mode = "play" | "solve" | "edit";
type Solver = () => Promise<Solution>;

const MODES = ["play", "solve", "edit"] as const;
const PACK_PICTURES = 4;
const TABS = ["link", "download", "print"] as const;

const actions = (...buttons: (HTMLElement | false)[]) => h("div", { class: "actions" }, ...buttons);

/** Some chats and mail programs cut a longer link. */
const LONGEST_SAFE_LINK = 2000;

/** `shown` stands for what the code holds. */
function linkPanel(code: string, shown: HTMLElement, start: Mode): HTMLElement {
  let mode = start;
  const field = h("input", {
    type: "url",
    readonly: true,
    "aria-label": say("files-link"),
    onfocus: () => field.select(),
  });
  const onChange = (chosen: Mode) => {
    mode = chosen;
    field.value = location.href.split(/[?#]/)[0] + hrefOf(mode, code);
    field.scrollLeft = field.scrollWidth;
  };
  onChange(mode);
  const copy = () => copyText(field.value, say("files-link-copied"));
  // A share sheet that the user closes rejects too.
  const send = () => navigator.share({ url: field.value }).catch(toastError);
  const embed = () =>
    copyText(embedCode(code, mode === "play" ? mode : "solve") ?? "", say("files-embed-copied"));
  const choices = MODES.map((value) => ({ value, label: say(`files-mode-${value}`) }));
  const isLocal = location.protocol === "file:";
  return h(
    "div",
    { class: "stack" },
    shown,
    select<Mode>({ label: say("files-mode"), value: mode, choices, onChange }).element,
    field,
    h("p", { class: "muted small" }, say(isLocal ? "files-link-local" : "files-link-whole")),
    field.value.length > LONGEST_SAFE_LINK &&
      notice(say("files-link-long", { count: field.value.length }), "warn"),
    actions(
      embedCode(code) !== null && button({ label: say("files-copy-embed"), icon: "code", onClick: embed }),
      "share" in navigator && button({ label: say("files-send"), icon: "share", onClick: send }),
      button({ label: say("files-copy-link"), icon: "copy", kind: "primary", onClick: copy }),
    ),
  );
}

function exportedView({ file, text, notes }: Exported, signal: AbortSignal): HTMLElement[] {
  const src = file.type.startsWith("image/") && URL.createObjectURL(file);
  if (src) signal.addEventListener("abort", () => URL.revokeObjectURL(src));
  const wrap = text?.includes("\n") ? "off" : "soft";
  return [
    src
      ? h("img", { class: "files-image", src, alt: say("files-image") })
      : h("textarea", { rows: 6, readonly: true, wrap, "aria-label": say("files-content") }, text),
    ...notes.map((note) => notice(note, "warn")),
    actions(
      text !== null && button({ label: say("files-copy"), icon: "copy", onClick: () => copyText(text) }),
      button({
        label: say("files-download"),
        icon: "download",
        kind: "primary",
        onClick: () => download(file),
      }),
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
    setChildren(result, progressBar(say("files-writing")).element);
    try {
      const paths = solved && format.holdsPaths ? await solution() : null;
      const exported = await exportBoard(board, format, paths, signal);
      if (!signal.aborted)
        setChildren(result, visitLink(format, exported.text), ...exportedView(exported, signal));
    } catch (error) {
      if (!signal.aborted) setChildren(result, notice(messageOf(error), "bad"));
    }
  };
  const choices = FORMATS.map((value, index) => ({ value: index, label: say(value.label) }));
  const formats = select({
    label: say("files-format"),
    value: 0,
    choices,
    onChange: (at) => update({ format: FORMATS[at] }),
  });
  const withSolution = toggle({
    label: say("files-with-solution"),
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
  const go = button({ label: say("files-print"), icon: "print", kind: "primary", onClick });
  const option = toggle({
    label: say("files-print-solution"),
    hint: say("files-own-page"),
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
  const choices = TABS.map((icon, value) => ({ value, icon, label: say(`files-tab-${icon}`) }));
  const tabs = segmented<number>({ label: say("files-way"), value: 0, choices, onChange });
  const { signal } = openDialog({ title: say("files-share-title"), body: [tabs.element, body] });
  let known = solution;
  const solver = async () => {
    known ??= await solutionOf(board, signal);
    return known;
  };
  const panels = [
    linkPanel(encode(board), picture(board), mode),
    filePanel(board, solver, signal),
    printPanel(board, solver),
  ];
  onChange(0);
}

export function sharePack(pack: Pack): void {
  const pictures = pack.codes.slice(0, PACK_PICTURES).map((code) => picture(decode(code)));
  const shown = h(
    "div",
    { class: "files-pack" },
    h("div", { "aria-hidden": true }, ...pictures),
    caption(packName(pack.title), say("pack-count", { count: pack.codes.length })),
  );
  openDialog({ title: say("pack-share-title"), body: linkPanel(encodePack(pack), shown, "play") });
}
