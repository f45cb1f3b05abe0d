/** Fragments: `#name[=value][&key[=value]]...`, each value percent-encoded. */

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

/** For the router: the address that it is about to show. */
export function takeAddress(): Address {
  shown = location.hash;
  return parseAddress(shown);
}

/** Changes the address, and neither the page nor the history. A page that is being left changes nothing. */
export function replaceRoute(name: string, value: string | null = null, params: Params = {}): void {
  if (location.hash !== shown) return;
  history.replaceState(null, "", hrefOf(name, value, params));
  shown = location.hash;
}
