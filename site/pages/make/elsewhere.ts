/** The way to puzz.link and Penpa+, and a bookmarklet for the way back. */

import { exportBoard, FORMATS, visitLink } from "../../dialogs/files/exports.ts";
import { notice } from "../../dialogs/files/listing.ts";
import type { Board } from "../../puzzle/board.ts";
import { messageOf } from "../../runtime/errors.ts";
import { copyText } from "../../ui/clipboard.ts";
import { button, progressBar } from "../../ui/controls.ts";
import { openDialog } from "../../ui/dialog.ts";
import { h, setChildren } from "../../ui/dom.ts";
import { hrefOf } from "../../ui/route.ts";
import { toast } from "../../ui/toast.ts";
import { say } from "../../words/say.ts";

/** Neither editor keeps its address up to date, so each is asked for its draft. A new tab leaves that draft be. */
function bookmarklet(): string {
  const studio = JSON.stringify(location.href.split(/[?#]/)[0] + hrefOf("make", ""));
  const draft = "window.ui?.puzzle?.getFileData?.()??window.pu?.maketext?.()??location.href";
  return `javascript:${encodeURI(`void open(${studio}+encodeURIComponent(${draft}))`)}`;
}

function wayBack(): HTMLElement {
  const href = bookmarklet();
  const onclick = (event: Event) => {
    event.preventDefault();
    toast(say("studio-bookmark-drag"));
  };
  return h(
    "div",
    { class: "stack" },
    h("p", { class: "muted small" }, say("studio-bookmark-about")),
    h(
      "div",
      { class: "row" },
      h("a", { class: "button", href, onclick }, say("studio-bookmark")),
      button({ label: say("files-copy"), icon: "copy", onClick: () => copyText(href) }),
    ),
  );
}

/** Without a board there is only the way back. */
export function openElsewhere(board: Board | null): void {
  const ways = h("div", { class: "stack" });
  // A page on the web may not open a file.
  const body = [ways, ...(location.protocol === "file:" ? [] : [wayBack()])];
  const { signal } = openDialog({ title: say("studio-elsewhere"), body });
  if (!board) return;
  for (const format of FORMATS.filter(({ visit }) => visit)) {
    const way = h("div", { class: "stack" }, progressBar(say("files-writing")).element);
    ways.append(way);
    exportBoard(board, format, null, signal).then(
      ({ text, notes }) =>
        setChildren(way, visitLink(format, text), ...notes.map((note) => notice(note, "warn"))),
      (error) => setChildren(way, notice(messageOf(error), "warn")),
    );
  }
}
