/** `#learn` lists the lessons, and `#learn=TECHNIQUE` is one. */

import "./learn.css";
import { TECHNIQUES } from "../../game/techniques.ts";
import type { Route } from "../../ui/route.ts";
import { Basics } from "./basics.ts";
import { BASICS } from "./tally.ts";

export async function mount(root: HTMLElement, { value, signal }: Route): Promise<void> {
  if (value === BASICS.id) {
    root.append(new Basics().desk.element);
    return;
  }
  // The first lesson does not wait for the drills, which these two hold.
  const [{ Lesson }, { showCourse }] = await Promise.all([import("./lesson.ts"), import("./course.ts")]);
  if (signal.aborted) return;
  const technique = TECHNIQUES.find(({ id }) => id === value);
  if (technique) root.append(new Lesson(technique).desk.element);
  else showCourse(root, value, signal);
}
