/** A size, tier and variant, and the controls that pick them. */

import { FIRST_CHOICE } from "../../game/in-hand.ts";
import { KINDS, type Kind, SIZES, TIERS, type Variant } from "../../game/library.ts";
import { sizeName, tierName, variantName } from "../../game/words.ts";
import type { Shape, Tier } from "../../puzzle/board.ts";
import { figure, isFigure } from "../../puzzle/figures.ts";
import { playSettings } from "../../runtime/preferences.ts";
import { segmented } from "../../ui/controls.ts";
import { h } from "../../ui/dom.ts";
import type { IconName } from "../../ui/icons.ts";
import { say } from "../../words/say.ts";

export interface Choice {
  readonly width: number;
  readonly height: number;
  readonly tier: Tier;
  readonly variant: Kind;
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

/** `7x7/hard/plain`, as it is stored. */
export function choiceKey({ width, height, tier, variant }: Choice): string {
  return `${width}x${height}/${tier}/${variant}`;
}

export function lastChoice(): Choice {
  const all = SIZES.flatMap((size) =>
    TIERS.flatMap((tier) => KINDS.map((variant) => ({ ...size, tier, variant }))),
  );
  const named = (key: string) => all.find((one) => choiceKey(one) === key);
  return named(playSettings.value.choice) ?? (named(FIRST_CHOICE) as Choice);
}

export function choicePicker(start: Choice): { readonly element: HTMLElement; value(): Choice } {
  let choice = start;
  const set = (part: Partial<Choice>) => {
    choice = { ...choice, ...part };
  };
  const sizes = segmented({
    label: say("play-size-label"),
    value: SIZES.find((size) => sizeName(size) === sizeName(start)) ?? SIZES[0],
    choices: SIZES.map((value) => ({ value, label: sizeName(value) })),
    onChange: set,
  });
  const tiers = segmented({
    label: say("play-tier-label"),
    value: start.tier,
    choices: TIERS.map((value) => ({ value, label: tierName(value) })),
    onChange: (tier) => set({ tier }),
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
  sizes.element.classList.add("game-sizes");
  variants.element.classList.add("game-variants");
  const groups = [sizes, tiers, variants].flatMap(({ element }) => [
    h("p", { class: "eyebrow", "aria-hidden": true }, element.getAttribute("aria-label")),
    element,
  ]);
  return { element: h("div", { class: "game-choice" }, ...groups), value: () => choice };
}
