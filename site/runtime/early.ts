/** Inlined in each page's head, so it runs before any file has arrived. Keep it small. */

import { assets } from "./assets.ts";

/** Written by the build: in JSON, the scripts that every page but the door needs. */
declare const FOR_LINKS: string;

declare global {
  /** A core worker that has had a head start. */
  var flowlinkCoreWorker: Worker | undefined;
}

function addLink(attributes: Partial<HTMLLinkElement>): void {
  document.head.append(Object.assign(document.createElement("link"), attributes));
}

/** A worker starts only while the page is idle, as it is now and will not be once its scripts are here. */
function startCore(): void {
  const { core, "core-worker": script } = assets();
  globalThis.flowlinkCoreWorker = new Worker(script.url, { type: "module", name: "core-worker" });
  globalThis.flowlinkCoreWorker.onerror = () => (globalThis.flowlinkCoreWorker = undefined);
  addLink({ rel: "preload", as: "fetch", crossOrigin: "", href: core.url });
}

function hurry(): void {
  if (location.hash.startsWith("#solve=")) startCore();
  for (const href of JSON.parse(FOR_LINKS)) addLink({ rel: "modulepreload", href });
}

/** Browsers load no modules into a page from disk. The build fills in the sentences. */
function explain(): void {
  const main = document.body.appendChild(document.createElement("main"));
  main.style.cssText =
    "max-width: 36rem; margin: 12vh auto; padding: 1rem; display: grid; gap: 1rem; align-content: start";
  main.innerHTML =
    "<h1>{ html-disk-title }</h1><p>{ html-disk-why }<p>{ html-disk-file }<p>{ html-disk-host }";
  main.querySelector("a")?.setAttribute("href", `flowlink.html${location.hash}`);
}

if (location.protocol === "file:") addEventListener("DOMContentLoaded", explain);
else if (location.hash) hurry();
