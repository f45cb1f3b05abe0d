/** The studio: the editing surface, with a setter's tools and a verdict after every edit. */

import { dotCount, draftOf } from "../../editor/draft.ts";
import { addToPack, isInPack, loadPack, onPackChange } from "../../editor/pack.ts";
import { problemWith } from "../../editor/problem.ts";
import { call } from "../../runtime/python.ts";
import { Commands } from "../../surface/commands.ts";
import { type Action, type Actions, mountFrame } from "../../surface/frame.ts";
import { badge, type Checking, LiveCheck } from "../../surface/live.ts";
import { Surface } from "../../surface/surface.ts";
import { editorControls } from "../../surface/tools.ts";
import { button } from "../../ui/controls.ts";
import type { MenuItem } from "../../ui/dialog.ts";
import { h } from "../../ui/dom.ts";
import { hrefOf, navigate } from "../../ui/route.ts";
import { toast } from "../../ui/toast.ts";
import { say } from "../../words/say.ts";
import { openElsewhere } from "./elsewhere.ts";
import { showFindings } from "./findings.ts";
import { type Made, openOrder, ratingOf } from "./order.ts";
import { openUnique } from "./unique.ts";

const TOOLS = ["dot", "pipe", "hole", "wall", "bridge", "warp"] as const;
const CHECK_SECONDS = 30;

type Rated = (Pick<Made, "tier" | "score"> | { tier: null }) & { uniqueWithoutFill: boolean | null };

async function rate({ board, verdict, limits: { signal }, show }: Checking): Promise<void> {
  if (!(await verdict).unique) return;
  const rated = await call<Rated>("generator.rate", { board }, { signal });
  const needsFill = rated.uniqueWithoutFill === false;
  show(rated.tier && badge(ratingOf(rated)), needsFill && badge(say("studio-needs-fill"), "warn"));
}

function menuOf(commands: Commands): MenuItem[] {
  const { open, recent, play, share, clear } = commands.items();
  const bare = (item: MenuItem) => ({ ...item, hint: undefined });
  return [{ ...open, hint: say("studio-open-hint") }, bare(recent), bare(play), share, bare(clear)];
}

/** Returns the way to open a board in it. */
export function showStudio(root: HTMLElement, signal: AbortSignal): Commands {
  const surface: Surface = new Surface({
    signal,
    sketches: true,
    draws: () => surface.editing && editor.tool === "pipe",
    carries: () => live.verdict?.status === "impossible",
    onEdit: edit,
    onProblem: ({ message }) => toast(say(message)),
  });
  const { editor } = surface;
  const live = new LiveCheck({
    className: "make-standing",
    seconds: CHECK_SECONDS,
    signal,
    further: rate,
    onVerdict: refresh,
  });
  const commands = new Commands(surface, (opened) => surface.open(opened));
  const controls = editorControls(editor, TOOLS);
  const prompt = h("span", { class: "make-prompt" });
  const book = h("a", { class: "button editor-door", href: hrefOf("make", "book") });
  const generate = button({ label: say("studio-generate"), onClick: () => order(false) });
  generate.classList.add("editor-door");
  surface.card.append(h("p", { class: "row lends-room make-line" }, live.element, prompt), controls.element);
  const update = mountFrame(root, surface, {
    name: "studio",
    title: say("studio-title"),
    doors: [generate, book],
    items: [
      ...menuOf(commands),
      { label: say("studio-toggle-pipes"), icon: "eye", onClick: togglePipes },
      { label: say("studio-elsewhere"), icon: "link", onClick: goElsewhere },
    ],
  });

  function edit(): void {
    surface.edit();
    live.check(editor.draft);
    refresh();
  }

  function refresh(): void {
    book.textContent = say("studio-pack", { count: loadPack().codes.length });
    prompt.textContent = say(editor.prompt);
    controls.update();
    update(actions());
  }

  function actions(): Actions {
    const { verdict } = live;
    if (dotCount(editor.draft) === 0) return [null, { id: "studio-fill", run: () => order(true) }];
    const several = verdict?.status === "impossible" ? "studio-why-not" : "studio-solutions";
    const lesser: Action = { id: verdict?.unique ? "studio-solution" : several, icon: "eye", run: inspect };
    if (!verdict?.unique) return [lesser, { id: "studio-unique", run: makeUnique }];
    if (!isInPack(surface.board)) return [lesser, { id: "studio-add", run: add }];
    return [lesser, { id: "studio-added", icon: "check", run: () => navigate("make", "book") }];
  }

  function togglePipes(): void {
    surface.hidesPipes = !surface.hidesPipes;
    if (editor.tool === "pipe") editor.choose("dot");
    else edit();
  }

  function goElsewhere(): void {
    openElsewhere(problemWith(editor.draft) ? null : surface.board);
  }

  function add(): void {
    addToPack([surface.board]);
    refresh();
  }

  function order(ownShape: boolean): void {
    const take = (made: Made) => {
      surface.hidesPipes = true;
      editor.open(draftOf(made, made.paths));
      return true;
    };
    openOrder({ shape: surface.board, take }, ownShape);
  }

  function makeUnique(): void {
    const { pipes, origin } = editor.draft;
    const choose = (made: Made) => {
      surface.hidesPipes ||= !pipes.length;
      editor.apply({ ...draftOf(made, made.paths), origin });
    };
    if (surface.ready()) openUnique(surface.board, pipes, choose);
  }

  function inspect(): void {
    if (surface.ready()) showFindings(surface, edit);
    refresh();
  }

  onPackChange(refresh, signal);
  edit();
  return commands;
}
