/** `#learn` lists the lessons, and `#learn=TECHNIQUE` is one. */

import "./learn.css";
import { TECHNIQUES } from "../../game/techniques.ts";
import type { Route } from "../../ui/route.ts";
import type { Drill } from "./attempt.ts";
import { Basics } from "./basics.ts";
import { showCourse } from "./course.ts";
import { Lesson } from "./lesson.ts";
import { BASICS } from "./tally.ts";

export async function mount(root: HTMLElement, { value, signal }: Route): Promise<void> {
  if (value === BASICS.id) {
    root.append(new Basics().desk.element);
    return;
  }
  const drills = (await import("./drills.json")).default as unknown as Record<string, Drill[]>;
  if (signal.aborted) return;
  const technique = TECHNIQUES.find(({ id }) => id === value);
  if (technique) root.append(new Lesson(technique, drills[technique.id]).desk.element);
  else showCourse(root, drills, value, signal);
}
