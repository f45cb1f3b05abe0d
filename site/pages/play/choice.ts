/** A size, tier, variant and technique, and the controls that pick them. */

import { FIRST_CHOICE } from "../../game/in-hand.ts";
import { KINDS, type Kind, SIZES, TIERS, type Variant } from "../../game/library.ts";
import { TECHNIQUES } from "../../game/techniques.ts";
import { sizeName, tierName, variantName } from "../../game/words.ts";
import type { Shape, Tier } from "../../puzzle/board.ts";
import { figure, isFigure } from "../../puzzle/figures.ts";
import { playSettings } from "../../runtime/preferences.ts";
import { segmented, select } from "../../ui/controls.ts";
import { h } from "../../ui/dom.ts";
import type { IconName } from "../../ui/icons.ts";
import { say } from "../../words/say.ts";

export interface Choice {
  readonly width: number;
  readonly height: number;
  readonly tier: Tier;
  readonly variant: Kind;
  /** A technique that the board must need. It takes the place of the tier. */
  readonly needs?: string;
}

const VARIANT_ICONS: Record<Variant, IconName> = {
  plain: "grid",
  holes: "hole",
  walls: "wall",
  bridges: "bridge",
  warps: "warp",
  hexes: "hex",
};

/** The board of a choice, before anything is put on it. */
export function emptyShape({ width, height, variant }: Choice): Shape {
  if (isFigure(variant)) return figure(variant, width * height);
  return { width, height, hex: variant === "hexes" ? "even-q" : null };
}

/** `7x7/hard/plain` or `7x7/hard/plain/corner`, as it is stored. */
export function choiceKey({ width, height, tier, variant, needs }: Choice): string {
  return [`${width}x${height}`, tier, variant, ...(needs ? [needs] : [])].join("/");
}

export function lastChoice(): Choice {
  const all = SIZES.flatMap((size) =>
    TIERS.flatMap((tier) => KINDS.map((variant) => ({ ...size, tier, variant }))),
  );
  const named = (key: string) => all.find((one) => choiceKey(one) === key);
  const parts = playSettings.value.choice.split("/");
  const choice = named(parts.slice(0, 3).join("/")) ?? (named(FIRST_CHOICE) as Choice);
  return { ...choice, needs: TECHNIQUES.find(({ id }) => id === parts[3])?.id };
}

export function choicePicker(start: Choice): { readonly element: HTMLElement; value(): Choice } {
  let choice = start;
  const set = (part: Partial<Choice>) => {
    choice = { ...choice, ...part };
    // Only a board with bridges can need their technique, so whichever was chosen last wins.
    if (choice.needs === "bridge" && choice.variant !== "bridges")
      choice = part.needs ? { ...choice, variant: "bridges" } : { ...choice, needs: undefined };
    variants.set(choice.variant);
    needs.set(choice.needs ?? "");
    tiers.set(choice.needs ? null : choice.tier);
  };
  const sizes = segmented({
    label: say("play-size-label"),
    value: SIZES.find((size) => sizeName(size) === sizeName(start)) ?? SIZES[0],
    choices: SIZES.map((value) => ({ value, label: sizeName(value) })),
    onChange: set,
  });
  const tiers = segmented<Tier | null>({
    label: say("play-tier-label"),
    value: start.needs ? null : start.tier,
    choices: TIERS.map((value) => ({ value, label: tierName(value) })),
    onChange: (tier) => tier && set({ tier, needs: undefined }),
  });
  const variants = segmented({
    label: say("play-kind-label"),
    value: start.variant,
    choices: KINDS.map((value) => ({
      value,
      label: variantName(value),
      icon: isFigure(value) ? value : VARIANT_ICONS[value],
    })),
    onChange: (variant) => set({ variant }),
  });
  const needs = select({
    label: say("play-needs-label"),
    value: start.needs ?? "",
    choices: [
      { value: "", label: say("play-needs-none") },
      ...TECHNIQUES.map(({ id, title }) => ({ value: id, label: title })),
    ],
    onChange: (id) => set({ needs: id || undefined }),
  });
  sizes.element.classList.add("game-sizes");
  variants.element.classList.add("game-variants");
  const titled = ({ element }: { element: HTMLElement }) => [
    h("p", { class: "eyebrow", "aria-hidden": true }, element.getAttribute("aria-label")),
    element,
  ];
  const groups = [...titled(sizes), ...titled(tiers), needs.element, ...titled(variants)];
  return { element: h("div", { class: "game-choice" }, ...groups), value: () => choice };
}
