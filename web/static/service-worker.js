// Keeps one whole version for use offline. Each version has a folder of its own, which only its index names,
// so files of two versions can never meet.

const VERSION_FOLDER = "VERSION/";
const FILES = ["FILES"];
const INDEX = "./";
const PATIENCE_IN_MILLISECONDS = 2000;

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const cacheName = worker.registration.scope + VERSION_FOLDER;

/** It fails, and is tried again on a later visit, unless the host has this very version. */
async function install() {
  const index = await fetch(INDEX, { cache: "no-cache" });
  if (!(await index.clone().text()).includes(VERSION_FOLDER)) {
    throw new Error("the index is of another version");
  }
  const cache = await caches.open(cacheName);
  await cache.addAll(FILES);
  await cache.put(INDEX, index);
  await worker.skipWaiting();
}

async function deleteOtherVersions() {
  const names = await caches.keys();
  const isOlder = (/** @type {string} */ name) =>
    name !== cacheName && name.slice(0, -VERSION_FOLDER.length) === worker.registration.scope;
  await Promise.all(names.filter(isOlder).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** The newest, if the host answers soon. */
async function findIndex() {
  const signal = AbortSignal.timeout(PATIENCE_IN_MILLISECONDS);
  const newest = await fetch(INDEX, { cache: "no-cache", signal }).catch(() => undefined);
  return newest?.ok ? newest : findFile(INDEX);
}

/** @param {RequestInfo} request */
async function findFile(request) {
  return (await caches.match(request, { cacheName, ignoreVary: true })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(deleteOtherVersions()));
worker.addEventListener("fetch", (event) => {
  const folder = new URL(event.request.url).pathname.replace(/index\.html$/, "");
  const isIndex = event.request.mode === "navigate" && folder === new URL(worker.registration.scope).pathname;
  event.respondWith(isIndex ? findIndex() : findFile(event.request));
});
