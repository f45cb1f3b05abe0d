/** The Journey as a map of chapters, with the pipe filled as far as levels are solved. */

import "./map.css";
import { openProgress } from "../../dialogs/progress/dialog.ts";
import { JOURNEY_LENGTH, type RatedBoard, variantOf } from "../../game/library.ts";
import { progress } from "../../game/progress.ts";
import type { Result, SavedGame, Table } from "../../game/records.ts";
import { kindOf, sizeOf, tierOf } from "../../game/words.ts";
import { MARKS, markName, markOf } from "../../panels/marks.ts";
import { iconButton, progressBar } from "../../ui/controls.ts";
import { h } from "../../ui/dom.ts";
import { icon } from "../../ui/icons.ts";
import { hrefOf } from "../../ui/route.ts";
import { frameOf } from "../../view/painter.ts";
import { BoardView } from "../../view/view.ts";
import { say } from "../../words/say.ts";
import { linkButton } from "./page.ts";
import { CHAPTER_LENGTH, trailOf } from "./trails.ts";

/** Light enough for dark numbers. */
const COLOURS = ["#ff7085", "#35d6ff", "#ffcf3f", "#4fe08b", "#c29bff", "#ff9a4d", "#ff8ae2"];
/** The way ahead. */
const TRACK = "#3a4060";

const LEVELS = Array.from({ length: JOURNEY_LENGTH }, (_, at) => at + 1);

export const levelKey = (level: number): string => `journey/${level}`;
export const levelHref = (level: number): string => hrefOf("journey", String(level));
export const chapterOf = (level: number): number => Math.ceil(level / CHAPTER_LENGTH);

interface Standing {
  readonly results: Table<Result>;
  readonly games: Table<SavedGame>;
  readonly next: number | undefined;
}

/** The first level not yet solved, from `level` on and then from the start. */
export function nextLevel(results: Table<Result>, level: number): number | undefined {
  return [...LEVELS.slice(level - 1), ...LEVELS].find((level) => !(levelKey(level) in results));
}

function standing(): Standing {
  const { results, games } = progress;
  const touched = Object.entries({ ...results, ...games }).filter(([key]) => key.startsWith("journey/"));
  const [latest] = touched.sort(([, a], [, b]) => b.at - a.at).map(([key]) => Number(key.split("/")[1]));
  return { results, games, next: nextLevel(results, latest || 1) };
}

function stop(level: number, board: RatedBoard, { results, games, next }: Standing): HTMLElement {
  const state = markOf(results[levelKey(level)], games[levelKey(level)]);
  const facts = { level, tier: tierOf(board.tier), score: board.score };
  const props = {
    class: "disc map-level",
    href: levelHref(level),
    "data-level": level,
    "data-state": state,
    "aria-current": level === next ? "step" : null,
    "aria-label": state
      ? say("journey-stop-marked", { ...facts, mark: markName(state) })
      : say("journey-stop", facts),
    title: say("journey-stop-rating", facts),
  };
  return h("a", props, level, state && h("span", { class: "disc map-emblem" }, icon(MARKS[state])));
}

function chapter(index: number, all: readonly RatedBoard[], now: Standing): HTMLElement {
  const levels = LEVELS.filter((level) => chapterOf(level) === index + 1);
  const [first, last] = [all[levels[0] - 1], all[levels[levels.length - 1] - 1]];
  const colour = COLOURS[index % COLOURS.length];
  const variant = variantOf(first);
  const { board, path, stops } = trailOf(index, variant);
  const solved = levels.map((level) => levelKey(level) in now.results);
  const links = path.slice(1).map((cell, at) => {
    const leg = stops.findLastIndex((stop) => stop <= at);
    return { link: [path[at], cell] as const, pair: solved[leg] ? 0 : 1 };
  });
  const view = new BoardView({ interactive: false });
  view.show({ board: { ...board, colours: [colour, TRACK] }, links, letters: "none" });
  view.element.setAttribute("aria-hidden", "true");

  const frame = frameOf(view.geometry);
  const markers = levels.map((level, at) => {
    const marker = stop(level, all[level - 1], now);
    const { x, y } = view.geometry.centre(path[stops[at]]);
    marker.style.left = `${(100 * (x - frame.x)) / frame.width}%`;
    marker.style.top = `${(100 * (y - frame.y)) / frame.height}%`;
    return marker;
  });
  const facts = { chapter: index + 1, tier: tierOf(first.tier), hardest: tierOf(last.tier) };
  const eyebrow = say(first.tier === last.tier ? "journey-chapter" : "journey-chapter-rising", facts);
  const title = say("journey-chapter-boards", { size: sizeOf(first), kind: kindOf(variant) });
  const count = solved.filter(Boolean).length;
  const words = h("div", { class: "grow" }, h("p", { class: "eyebrow" }, eyebrow), h("h2", null, title));
  const tally = h(
    "span",
    { class: count === levels.length ? "badge good" : "badge" },
    `${count}/${levels.length}`,
  );
  return h(
    "section",
    { class: "map-chapter", style: { "--chapter": colour, "--cell": `${100 / frame.width}%` } },
    h("div", { class: "row" }, words, tally),
    h("div", { class: "map-board" }, view.element, ...markers),
  );
}

function banner({ results, next }: Standing): HTMLElement {
  const won = Object.entries(results).filter(([key]) => key.startsWith("journey/"));
  const stars = won.filter(([, result]) => result.perfect).length;
  const label = won.length > 0 || next !== 1 ? "journey-level" : "journey-start";
  const onward = next && linkButton(say(label, { level: next }), levelHref(next), true);
  if (onward) onward.prepend(icon("play"));
  const facts = { solved: won.length, all: JOURNEY_LENGTH, stars };
  const tally = h("p", { class: "muted small" }, say(next ? "journey-tally" : "journey-complete", facts));
  const words = h("div", { class: "grow" }, h("h1", null, say("journey-title")), tally);
  const transfer = iconButton("download", say("journey-progress"), openProgress);
  return h(
    "div",
    { class: "map-banner" },
    h("div", { class: "row" }, words, transfer, onward),
    progressBar(say("journey-bar"), won.length / JOURNEY_LENGTH).element,
  );
}

/** All that the map shows of a player's progress. */
function marks({ results, games, next }: Standing): string {
  return [next, ...LEVELS.map((level) => markOf(results[levelKey(level)], games[levelKey(level)]))].join();
}

export function showMap(root: HTMLElement, boards: readonly RatedBoard[], signal: AbortSignal): void {
  const draw = () => {
    const now = standing();
    const chapters = Array.from({ length: chapterOf(JOURNEY_LENGTH) }, (_, index) =>
      chapter(index, boards, now),
    );
    root.replaceChildren(
      h("div", { class: "map" }, banner(now), h("div", { class: "map-chapters" }, ...chapters)),
    );
  };
  draw();
  const current = root.querySelector('[aria-current="step"]')?.closest("section");
  if (current && current.getBoundingClientRect().bottom > innerHeight - 60)
    current.scrollIntoView({ block: "center" });
  // Another tab saves at every move; only a change of marks is worth a new map.
  let drawn = marks(standing());
  progress.watch(() => {
    const now = marks(standing());
    if (now !== drawn) draw();
    drawn = now;
  }, signal);
}
