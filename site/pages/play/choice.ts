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

/** The generator finds no whole board that needs the chessboard count. */
const ON_OFFER = TECHNIQUES.filter(({ id }) => id !== "chessboard");
/** These turn up soon enough only on plain boards of some room. */
const RARE = ["cut-off", "narrow-gap", "what-if"];
const ROOMY = { width: 9, height: 9 };

/** The nearest choice whose boards can need its technique. */
function fitted(choice: Choice): Choice {
  const { needs = "", width, height } = choice;
  if (needs === "bridge") return { ...choice, variant: "bridges" };
  if (!RARE.includes(needs)) return choice;
  return { ...choice, ...(width * height < ROOMY.width * ROOMY.height && ROOMY), variant: "plain" };
}

const sizeIn = (choice: Choice) => SIZES.find((size) => sizeName(size) === sizeName(choice)) ?? SIZES[0];

export function choicePicker(start: Choice): { readonly element: HTMLElement; value(): Choice } {
  let choice = start;
  const set = (part: Partial<Choice>) => {
    choice = { ...choice, ...part };
    // Of a technique and a board that cannot need it, whichever was chosen last stands.
    const fit = fitted(choice);
    if (choiceKey(fit) !== choiceKey(choice)) choice = part.needs ? fit : { ...choice, needs: undefined };
    sizes.set(sizeIn(choice));
    variants.set(choice.variant);
    needs.set(choice.needs ?? "");
    tiers.set(choice.needs ? null : choice.tier);
  };
  const sizes = segmented({
    label: say("play-size-label"),
    value: sizeIn(start),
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
      ...ON_OFFER.map(({ id, title }) => ({ value: id, label: title })),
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
