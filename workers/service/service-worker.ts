/** Keeps one whole build of the site in a cache, so that it opens offline and is never half updated. */

import { SHARE_ADDRESS, shareCache, type ToServiceWorker, WORDS } from "./protocol.ts";

declare const self: ServiceWorkerGlobalScope;
/** Written by the build: a digest of it, the hash of each file by its path, and the files that start Python. */
declare const BUILD: { version: string; files: Record<string, string>; first: string[] };

const { scope } = self.registration;
// A path holds no space, so no other site's caches begin like this, not even those of a site in a subfolder.
const PREFIX = `flowlink ${new URL(scope).pathname} build `;
const OWN = PREFIX + BUILD.version;

const isHashed = (path: string) => path.startsWith("assets/");

async function ourCaches(): Promise<string[]> {
  return (await caches.keys()).filter((name) => name.startsWith(PREFIX));
}

/** A hashed name means the same in every build, so a tab that is still on an older one finds its files. */
async function stored(path: string): Promise<Response | undefined> {
  for (const cacheName of isHashed(path) ? await ourCaches() : [OWN]) {
    const response = await caches.match(scope + path, { cacheName, ignoreVary: true });
    if (response) return response;
  }
}

/** The hash keeps out a file of another build, which a host may serve while it is being updated. */
async function fetchExactly(path: string): Promise<Response> {
  const get = (cache: RequestCache) => fetch(scope + path, { integrity: BUILD.files[path], cache });
  const response = await get("default").catch(() => get("reload"));
  // A browser will not navigate to a response that remembers a redirect.
  return response.redirected ? new Response(response.body, { headers: response.headers }) : response;
}

function languageOf(path: string): string | undefined {
  return new RegExp(`assets/${WORDS}(.*)-`).exec(path)?.[1];
}

/** All but the languages that nobody here has used, in this build or an earlier one. */
async function wanted(language?: string): Promise<string[]> {
  const held = await Promise.all((await ourCaches()).map(async (name) => (await caches.open(name)).keys()));
  const used = new Set([
    undefined,
    language,
    ...held.flat().map(({ url }) => languageOf(url.slice(scope.length))),
  ]);
  return Object.keys(BUILD.files).filter((path) => used.has(languageOf(path)));
}

/** Rejects unless every file is in the cache. What has arrived is kept for the next try. */
async function storeAll(language?: string): Promise<void> {
  const cache = await caches.open(OWN);
  const present = new Set((await cache.keys()).map(({ url }) => url));
  const missing = (await wanted(language)).filter((path) => !present.has(scope + path));
  const store = async (path: string) =>
    cache.put(scope + path, (await stored(path)) ?? (await fetchExactly(path)));
  // A player who brings a picture meanwhile is waiting for the same files.
  await Promise.all(missing.filter((path) => BUILD.first.includes(path)).map(store));
  await Promise.all(missing.filter((path) => !BUILD.first.includes(path)).map(store));
}

/** Drop other builds, once the page that asks is the only one open and no update is on its way. */
async function tidy(): Promise<void> {
  const names = await ourCaches();
  const pages = await self.clients.matchAll({ type: "window" });
  if (pages.length > 1 || self.registration.installing || self.registration.waiting) return;
  await Promise.all(names.filter((name) => name !== OWN).map((name) => caches.delete(name)));
}

/** Another app has shared a picture, or a puzzle's text or link, with the installed site. */
async function receiveShare(request: Request): Promise<Response> {
  const form = await request.formData();
  const picture = form.get("picture");
  if (picture instanceof Blob && picture.size > 0) {
    await (await caches.open(shareCache(scope))).put(scope + SHARE_ADDRESS, new Response(picture));
    return Response.redirect(`${scope}#solve&shared`, 303);
  }
  const text = String(form.get("url") || form.get("text") || "");
  return Response.redirect(`${scope}#solve${text && `=${encodeURIComponent(text)}`}`, 303);
}

/** Only this worker keeps a shared picture from going to the host, so only its manifest asks for one. */
async function takingPictures(response: Response): Promise<Response> {
  const manifest = await response.json();
  manifest.share_target.params.files = [{ name: "picture", accept: ["image/*"] }];
  return new Response(JSON.stringify(manifest), { headers: { "Content-Type": "application/manifest+json" } });
}

self.addEventListener("install", (event) => event.waitUntil(storeAll()));

self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

self.addEventListener("message", (event) => {
  const message: ToServiceWorker = event.data;
  if (message.type === "take over") return event.waitUntil(self.skipWaiting());
  // Other sites of this origin can delete our cache, so it is looked over on every visit.
  const checked = storeAll(message.language).then(() => (message.script in BUILD.files ? tidy() : undefined));
  const answer = (complete: boolean) => () => event.ports[0].postMessage(complete);
  event.waitUntil(checked.then(answer(true), answer(false)));
});

self.addEventListener("fetch", (event) => {
  const { request } = event;
  if (!request.url.startsWith(scope)) return;
  const path = request.url.slice(scope.length).replace(/[?#].*/s, "") || "index.html";
  if (request.method === "POST" && path === SHARE_ADDRESS) {
    event.respondWith(receiveShare(request));
  } else if (request.method === "GET" && (isHashed(path) || Object.hasOwn(BUILD.files, path))) {
    const cached = stored(path).catch(() => undefined);
    const response = cached.then((found) => found ?? fetch(request));
    event.respondWith(path === "manifest.webmanifest" ? response.then(takingPictures) : response);
  }
});
