/** The page's side of the service worker: says when the site is stored, and offers updates. */

import type { ToServiceWorker } from "../../workers/service/protocol.ts";
import { say } from "../words/say.ts";
import { notify } from "./notices.ts";

const UPDATE_CHECK_MS = 60 * 60 * 1000;

function post(worker: ServiceWorker, message: ToServiceWorker, ...ports: MessagePort[]): void {
  worker.postMessage(message, ports);
}

function isWhollyStored(worker: ServiceWorker): Promise<boolean> {
  const script = document.querySelector('script[type="module"]')?.getAttribute("src") ?? "";
  const { port1, port2 } = new MessageChannel();
  post(worker, { type: "check", script, language: document.documentElement.lang }, port2);
  return new Promise((resolve) => {
    port1.onmessage = ({ data }) => resolve(data);
  });
}

/** Nothing changes under the user until they agree, or until they have closed every tab of the site. */
function offerUpdate(registration: ServiceWorkerRegistration): void {
  const onClick = () => {
    const { waiting } = registration;
    // Another tab may have applied it already.
    if (!waiting) return location.reload();
    waiting.addEventListener("statechange", () => waiting.state !== "activating" && location.reload());
    post(waiting, { type: "take over" });
  };
  const text = say("runtime-new-version");
  notify({ text, sticky: true, action: { label: say("runtime-update"), onClick } });
}

function follow(registration: ServiceWorkerRegistration, worker: ServiceWorker | null): void {
  const first = !registration.active;
  worker?.addEventListener("statechange", () => {
    if (worker.state === "installed" && !first) offerUpdate(registration);
    if (worker.state === "activated" && first) void confirmStored(worker, true);
    if (worker.state === "redundant" && !registration.active) reportIncomplete();
  });
}

async function confirmStored(worker: ServiceWorker, isNews: boolean): Promise<void> {
  if (!(await isWhollyStored(worker))) return;
  document.documentElement.dataset.offline = "ready";
  if (!isNews) return;
  notify({ text: say("runtime-stored") });
  // A new link is read afresh, now from the worker, whose manifest takes shared pictures.
  const link = document.querySelector('link[rel="manifest"]');
  link?.replaceWith(link.cloneNode());
}

function reportIncomplete(): void {
  const text = say("runtime-not-stored");
  notify({ kind: "error", text, action: { label: say("runtime-retry"), onClick: keepOffline } });
  addEventListener("online", keepOffline, { once: true });
}

function lookForUpdates(registration: ServiceWorkerRegistration): void {
  // An installed app is seldom reloaded, and a browser looks only then.
  let looked = Date.now();
  document.addEventListener("visibilitychange", () => {
    if (document.hidden || Date.now() - looked < UPDATE_CHECK_MS) return;
    looked = Date.now();
    registration.update().catch(() => {});
  });
}

export async function keepOffline(): Promise<void> {
  let registration: ServiceWorkerRegistration | undefined;
  try {
    registration = await navigator.serviceWorker.register("sw.js");
  } catch {
    // Plain http, a private window or blocked storage: the site works, though only online.
  }
  if (!registration) return;
  const found = registration;
  found.onupdatefound = () => follow(found, found.installing);
  follow(found, found.installing);
  lookForUpdates(found);
  if (found.waiting && found.active) offerUpdate(found);
  if (found.active) await confirmStored(found.active, false);
}

/** Hear when the browser offers to install the site, and, with null, when that offer is spent. */
export function onInstallable(listener: (install: (() => void) | null) => void): void {
  addEventListener("beforeinstallprompt", (offer) => {
    listener(() => {
      (offer as Event & { prompt(): void }).prompt();
      listener(null);
    });
  });
  addEventListener("appinstalled", () => listener(null));
}
