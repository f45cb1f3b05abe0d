/** Fragments: `#name[=value][&key[=value]]...`, each value percent-encoded. */

import { topDialog } from "./dom.ts";

export interface Address {
  readonly name: string;
  /** The text after `name=`, decoded; null if there is no `=`. */
  readonly value: string | null;
  readonly params: ReadonlyMap<string, string>;
}

export interface Route extends Address {
  /** Aborted when the page is left. */
  readonly signal: AbortSignal;
}

type Params = Readonly<Record<string, string>>;

/** Unlike form decoding this keeps `+`, which puzz.link uses; a stray `%` stays as it is. */
function decode(text: string): string {
  return text.replace(/(%[0-9a-f]{2})+/gi, (run) => {
    try {
      return decodeURIComponent(run);
    } catch {
      return run;
    }
  });
}

function split(part: string): [string, string | null] {
  const at = part.indexOf("=");
  return at < 0 ? [part, null] : [part.slice(0, at), decode(part.slice(at + 1))];
}

export function parseAddress(fragment: string): Address {
  const [first, ...rest] = fragment.replace(/^#/, "").split("&");
  const [name, value] = split(first);
  return { name, value, params: new Map(rest.map(split).map(([key, text]) => [key, text ?? ""])) };
}

export function hrefOf(name: string, value: string | null = null, params: Params = {}): string {
  const part = ([key, text]: [string, string | null]) =>
    text === null ? key : `${key}=${encodeURIComponent(text)}`;
  return `#${[part([name, value]), ...Object.entries(params).map(part)].join("&")}`;
}

/** Opens a page, afresh even if it is the current one. */
export function navigate(name: string, value: string | null = null, params: Params = {}): void {
  const href = hrefOf(name, value, params);
  if (href === location.hash) dispatchEvent(new HashChangeEvent("hashchange"));
  else location.hash = href;
}

/** The fragment of the page on show. `location.hash` runs ahead of it until `hashchange` arrives. */
let shown: string | undefined;
/** Each entry of the tab's history is numbered in its state, from 0 for the one by which the site was entered. */
let depth = 0;
const waysBack = new Map<number, () => string>();

let closePanel: (() => void) | undefined;

/** Back calls this, as it would close a dialog, until it is set to nothing. */
export function closeOnBack(close: (() => void) | undefined): void {
  closePanel = close;
  // Back from the first entry leaves the site, which can't be undone.
  if (close && depth === 0) history.pushState({ depth: ++depth }, "");
}

function setAddress(href: string, state = {}): void {
  history.replaceState({ ...state, depth }, "", href);
}

/** For the router: calls `show` now, and for each new address. Back closes an open dialog, and leaves the page be. */
export function followAddress(show: (address: Address) => void): void {
  // Not every browser can cancel Back, so it is undone, and no page hears of either step.
  let undoing = false;
  let unheard = false;
  const showAddress = () => {
    waysBack.delete(depth);
    shown = location.hash;
    show(parseAddress(shown));
  };
  const arrive = () => {
    const reached: number | undefined = history.state?.depth;
    const wentBack = reached !== undefined && reached < depth;
    const dialog = topDialog();
    const close = wentBack && !undoing ? (dialog ? () => dialog.close() : closePanel) : undefined;
    unheard = undoing || close !== undefined;
    undoing = wentBack && unheard;
    close?.();
    if (undoing) return history.forward();
    depth = reached ?? depth + Number(location.hash !== shown);
    setAddress((wentBack && waysBack.get(depth)?.()) || location.href, history.state);
  };
  addEventListener("popstate", arrive);
  addEventListener("hashchange", (event) => {
    if (unheard && event.isTrusted) event.stopImmediatePropagation();
    else showAddress();
  });
  depth = history.state?.depth ?? 0;
  setAddress(location.href, history.state);
  showAddress();
}

/** For a page whose address may come to mean something else, as today's daily does: where Back will find it. */
export function setWayBack(href: () => string): void {
  waysBack.set(depth, href);
}

/** Back to the page before; if that is not ours, to `otherwise`. */
export function goBack(otherwise: string): void {
  if (depth > 0) history.back();
  else navigate(otherwise);
}

/** Opens a page in the current one's place in the history. */
export function redirect(href: string): void {
  setAddress(href);
  dispatchEvent(new HashChangeEvent("hashchange"));
}

/** Changes the address, and neither the page nor the history. A page that is being left changes nothing. */
export function replaceRoute(name: string, value: string | null = null, params: Params = {}): void {
  if (location.hash !== shown) return;
  setAddress(hrefOf(name, value, params));
  shown = location.hash;
}
