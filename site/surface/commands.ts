/** Getting boards in and out of the surface. Each dialog's code is loaded when it is first wanted. */

import { watchDropAndPaste } from "../dialogs/files/drop.ts";
import { keptFile } from "../dialogs/files/kept.ts";
import { sourceOf } from "../dialogs/files/source.ts";
import { type Draft, isBlank } from "../editor/draft.ts";
import { clear } from "../editor/edits.ts";
import { openWithPipes, playAsPack } from "../panels/onward.ts";
import type { Solution } from "../puzzle/board.ts";
import type { Opened, Purpose } from "../runtime/read.ts";
import { type MenuItem, command as menuCommand } from "../ui/dialog.ts";
import type { IconName } from "../ui/icons.ts";
import { toast } from "../ui/toast.ts";
import { say } from "../words/say.ts";
import type { Surface } from "./surface.ts";

export function command(name: string, icon: IconName, run: () => unknown): MenuItem {
  return menuCommand(`edit-menu-${name}`, icon, run, `edit-menu-${name}-hint`);
}

export class Commands {
  /** `onOpen` is given each board that is chosen, dropped or pasted while the page lasts. */
  constructor(
    private readonly surface: Surface,
    private readonly onOpen: (opened: Opened) => void,
    private readonly purpose?: Purpose,
  ) {
    watchDropAndPaste(onOpen, surface.use.signal, purpose);
  }

  /** For a page to arrange. `solution` is shared along with the board. */
  items(solution?: () => Solution | undefined) {
    const { surface } = this;
    const gallery = () => import("../dialogs/boards/gallery.ts");
    const choose = (draft: Draft) => surface.editor.open(draft);
    return {
      open: command("open", "open", () => this.open()),
      recent: command("recent", "clock", async () => (await gallery()).openRecent(choose)),
      examples: command("examples", "star", async () => (await gallery()).openExamples(choose)),
      share: command("share", "share", () => surface.ready() && this.share(solution?.())),
      play: command("play", "play", () => surface.ready() && this.play()),
      clear: command("clear", "trash", () => this.clear()),
    };
  }

  take(opened: Opened | null): void {
    if (opened && !this.surface.use.signal.aborted) this.onOpen(opened);
  }

  /** `start` is a file to choose from, or a link's text that could not be read, to be corrected. */
  async open(start?: string | File): Promise<void> {
    this.take(await (await import("../dialogs/files/open.ts")).openBoard(start, this.purpose));
  }

  async readPicture(file: File): Promise<void> {
    this.take(await (await import("../dialogs/files/open.ts")).fromPicture(file, this.purpose));
  }

  private get progress(): Draft["pipes"] {
    return this.surface.use.sketches ? [] : this.surface.editor.draft.pipes;
  }

  /** A board of a file is played in its pack, for as long as the file is kept. */
  private async play(): Promise<void> {
    const { board, editor, use } = this.surface;
    const [{ bookmark }, pipes] = [editor.draft, this.progress];
    const file = bookmark && (await keptFile(bookmark.file, bookmark.name).catch(() => undefined));
    if (!file) return openWithPipes("play", board, pipes);
    await playAsPack({ ...bookmark, source: await sourceOf(file) }, { board, pipes, notes: [] }, use.signal);
  }

  private async share(solution?: Solution): Promise<void> {
    const { board } = this.surface;
    (await import("../dialogs/files/share.ts")).shareBoard(board, { solution });
  }

  private clear(): void {
    const { editor } = this.surface;
    const { draft } = editor;
    if (this.progress.length) {
      editor.apply({ ...draft, pipes: [] });
      toast(say("edit-cleared-pipes"));
    } else if (!isBlank(draft) || !draft.fill) {
      editor.open(clear(draft));
      toast(say("edit-cleared"));
    }
  }
}
