// The service worker that keeps a site for when there is no network. site/offline.py puts BUILD
// and FILES before this. Games and progress are in local storage, which it never touches.

/* global BUILD, FILES, clients, registration, skipWaiting */

const OURS = `gamekit ${registration.scope} `; // one host may have several sites
const KEPT = OURS + BUILD;
const PATIENCE = 2500; // milliseconds, for a network that is there but does not answer
const NOT_KEPT = `<!doctype html><html lang="en"><meta charset="utf-8"><title>No network</title>
<meta name="viewport" content="width=device-width"><body style="font:18px sans-serif;margin:2em">
<p>This page needs the network the first time. <a href="${registration.scope}">The others are here.</a>`;

/** All or nothing, so a build that came in part never replaces a whole one. */
async function keepAll() {
  const cache = await caches.open(KEPT);
  await cache.addAll(FILES.map((file) => new Request(file, { cache: "no-cache" })));
  await skipWaiting();
}

/** The build before this one stays, for a tab that is still open on it. */
async function dropOlder() {
  const older = (await caches.keys()).filter((name) => name.startsWith(OURS) && name !== KEPT);
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
  await clients.claim();
}

function keyOf(request) {
  const { origin, pathname } = new URL(request.url);
  return origin + pathname.replace(/\/$/, "/index.html");
}

async function kept(request) {
  const found = await caches.match(keyOf(request), { cacheName: KEPT, ignoreVary: true });
  // A host may have redirected page.html to page, and a browser refuses that for a navigation.
  return found?.redirected ? new Response(found.body, found) : found;
}

/** Voici's many files are kept only once a page has asked for them. */
async function fetchAndKeep(event) {
  const { request } = event;
  const response = await fetch(request);
  if (response.status === 200 && !(await kept(request))) {
    const copy = response.clone();
    event.waitUntil(caches.open(KEPT).then((cache) => cache.put(keyOf(request), copy)));
  }
  return response;
}

/** From the network if it can, so that a new build is seen at once. */
async function page(event) {
  const stored = await kept(event.request);
  const notKept = new Response(NOT_KEPT, { status: 503, headers: { "Content-Type": "text/html" } });
  const fresh = fetchAndKeep(event).catch(() => stored ?? notKept);
  if (!stored) return fresh;
  return Promise.race([fresh, new Promise((give) => setTimeout(give, PATIENCE, stored))]);
}

async function file(event) {
  const { request } = event;
  const isNamedByContents = /\/(app-\w{12}|python)\//.test(request.url.slice(registration.scope.length - 1));
  const stored = (await kept(request)) ?? (isNamedByContents && (await caches.match(keyOf(request), { ignoreVary: true })));
  return stored || fetchAndKeep(event);
}

addEventListener("install", (event) => event.waitUntil(keepAll()));
addEventListener("activate", (event) => event.waitUntil(dropOlder()));
addEventListener("fetch", (event) => {
  const { method, mode, url } = event.request;
  if (method === "GET" && url.startsWith(registration.scope)) event.respondWith(mode === "navigate" ? page(event) : file(event));
});
