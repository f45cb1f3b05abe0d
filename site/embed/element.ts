/** `<flowlink-board>`, for other people's pages: a frame of embed.html, so that neither can harm the other. */

import type { News } from "./protocol.ts";

const PAGE = new URL("embed.html", (document.currentScript as HTMLScriptElement).src);

// A constructed sheet passes any Content-Security-Policy, and the host's own rules override it.
const styles = new CSSStyleSheet();
styles.replaceSync(`
  :host { display: block; position: relative; width: 420px; max-width: 100%; aspect-ratio: 4 / 5; }
  :host([hidden]) { display: none; }
  ::slotted(iframe) { position: absolute; width: 100%; height: 100%; border: 0; border-radius: 16px; }
`);

class FlowlinkBoard extends HTMLElement {
  static observedAttributes = ["puzzle", "mode", "engine", "theme"];

  /** The latest verdict, for a script that began to listen too late. */
  verdict: unknown = null;
  #frame: HTMLIFrameElement | undefined;

  constructor() {
    super();
    const shadow = this.attachShadow({ mode: "open" });
    shadow.adoptedStyleSheets = [styles];
    shadow.append(Object.assign(document.createElement("slot"), { name: "frame" }));
  }

  connectedCallback(): void {
    // The build fills it in, so that no host loads Fluent for two words.
    const title = this.getAttribute("title") ?? "{ html-embed-title }";
    // A lazy frame that is hidden never loads, and the host may be waiting for its verdict.
    const loading = this.getAttribute("mode") === "play" ? "lazy" : "eager";
    const options = { title, slot: "frame", loading, src: this.#address() };
    this.#frame = Object.assign(document.createElement("iframe"), options);
    // Not in the shadow tree: there the frames could not find each other, and each would boot its own Python.
    this.replaceChildren(this.#frame);
    addEventListener("message", this.#hear);
  }

  disconnectedCallback(): void {
    removeEventListener("message", this.#hear);
    this.#frame?.remove();
    this.#frame = undefined;
  }

  attributeChangedCallback(name: string, before: string | null, after: string | null): void {
    if (before === after) return;
    if (name !== "theme") this.verdict = null;
    // Setting `src` would add a step to the host's history.
    this.#frame?.contentWindow?.location.replace(this.#address());
  }

  #address(): string {
    const part = (key: string, name = key) => {
      const value = this.getAttribute(name);
      return value === null ? [] : [`${key}=${encodeURIComponent(value)}`];
    };
    const mode = this.getAttribute("mode") === "play" ? "play" : "solve";
    return `${PAGE}#${[...part(mode, "puzzle"), ...part("engine"), ...part("theme")].join("&")}`;
  }

  readonly #hear = ({ source, origin, data }: MessageEvent<News>) => {
    if (source !== this.#frame?.contentWindow || origin !== PAGE.origin || !data?.flowlink) return;
    if (data.flowlink === "verdict") this.verdict = data.detail;
    this.dispatchEvent(
      new CustomEvent(data.flowlink, { detail: data.detail, bubbles: true, composed: true }),
    );
  };
}

// Each pasted snippet brings its own script tag.
if (!customElements.get("flowlink-board")) customElements.define("flowlink-board", FlowlinkBoard);
