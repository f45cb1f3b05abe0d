/** Inlined in each page's head, so it runs before any file has arrived. Keep it small. */

import { assets } from "./assets.ts";

declare global {
  /** A core worker that has had a head start. */
  var flowlinkCoreWorker: Worker | undefined;
}

/** A worker starts only while the page is idle, as it is now and will not be once its scripts are here. */
function startCore(): void {
  const { core, "core-worker": script } = assets();
  globalThis.flowlinkCoreWorker = new Worker(script.url, { type: "module", name: "core-worker" });
  globalThis.flowlinkCoreWorker.onerror = () => (globalThis.flowlinkCoreWorker = undefined);
  const preload = { rel: "preload", as: "fetch", crossOrigin: "", href: core.url };
  document.head.append(Object.assign(document.createElement("link"), preload));
}

/** Browsers load no modules into a page from disk. */
function explain(): void {
  const add = (parent: Element, tag: string, text = "") =>
    parent.appendChild(Object.assign(document.createElement(tag), { textContent: text }));
  const main = add(document.body, "main");
  main.style.cssText =
    "max-width: 36rem; margin: 12vh auto; padding: 1rem; display: grid; gap: 1rem; align-content: start";
  add(main, "h1", "This page needs a web server");
  add(main, "p", "Browsers do not let a page opened from disk load the files beside it.");
  const pointer = add(main, "p");
  add(pointer, "a", "Open flowlink.html").setAttribute("href", `flowlink.html${location.hash}`);
  pointer.append(" instead: it is all of Flowlink in one file, and works from disk.");
  add(main, "p", "Or put this folder on any static host, or run “flowlink serve”.");
}

if (location.protocol === "file:") addEventListener("DOMContentLoaded", explain);
else if (location.hash.startsWith("#solve=")) startCore();
