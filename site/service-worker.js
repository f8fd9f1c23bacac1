// Takes the server's place. It keeps the site's files for use offline, and has the table answer every other request.
// `site/build` puts the constants of `globals.d.ts` before it, so that any change to the site is a change to this script.

/* global VERSION, FILES, TEXTS, WASM, BASE, SITE_NAME, storage, openTable, ask, apology, refusal */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const CACHE = `${SITE_NAME} ${VERSION}`;
/** @type {Record<string, string>} */
const TYPES = { ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml" };
/** Tells every open page to look again, or of some `trouble`. */
const news = new BroadcastChannel(SITE_NAME);

worker.addEventListener("install", (event) => {
  // The browser's own cache could give a file of the version before.
  const requests = FILES.map((file) => new Request(file, { cache: "no-cache" }));
  event.waitUntil(
    caches
      .open(CACHE)
      .then((cache) => cache.addAll(requests))
      .then(() => worker.skipWaiting()),
  );
});

worker.addEventListener("activate", (event) => {
  const isOld = (/** @type {string} */ name) => name.startsWith(`${SITE_NAME} `) && name !== CACHE;
  event.waitUntil(caches.keys().then((names) => Promise.all(names.filter(isOld).map((name) => caches.delete(name)))));
});

/** @param {string} path */
const file = async (path) => (await caches.match(path, { cacheName: CACHE })) ?? fetch(path);

/** @type {{ table: Table, writes: number } | undefined} It is never ahead of what is stored while a page can see it. */
let open;

/**
 * Does something to the table, and stores what that changed before anything else is done. After any failure the table
 * is read again from the store, so it is as if nothing had been done.
 * @template T
 * @param {(table: Table) => T} work
 * @returns {Promise<T>}
 */
async function withTable(work) {
  return await navigator.locks.request(SITE_NAME, async () => {
    let held = open;
    open = undefined;
    if (held?.writes !== (await storage.writes())) {
      const [module, { image, writes }] = await Promise.all([file(WASM), storage.read()]);
      held = { table: await openTable(module, image), writes };
    }
    const result = work(held.table);
    const changed = held.table.changed_pieces();
    if (changed.length > 0) await storage.write(changed, ++held.writes);
    open = held;
    if (changed.length > 0) news.postMessage({});
    return result;
  });
}

let isWorking = false;

/** Lets the bots play on. Pages' requests take their turns in between. */
async function finishWork() {
  if (isWorking) return;
  isWorking = true;
  try {
    while (open?.table.has_work()) await withTable((table) => table.work());
  } catch (error) {
    news.postMessage({ trouble: `The bots have stopped. ${apology(error)}` });
  } finally {
    isWorking = false;
  }
}

/**
 * A form on any other website can be sent here, and this worker would answer it with the GM's data.
 * @param {Request} request
 */
const isForeignForm = ({ method, mode, referrer }) =>
  method !== "GET" && mode === "navigate" && !referrer.startsWith(`${location.origin}${BASE}/`);

/** @param {Request} request */
async function respond(request) {
  if (isForeignForm(request)) return new Response("ramjam takes requests only from its own pages.", { status: 403 });
  const { method, url } = request;
  const sent = { method, url, type: request.headers.get("content-type") ?? "", body: await request.arrayBuffer() };
  const { status, headers, body } = await withTable((table) => ask(table, sent)).catch(refusal);
  const destination = new Headers(headers).get("location");
  return destination ? Response.redirect(destination, status) : new Response(body, { status, headers });
}

worker.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  if (origin !== location.origin || !pathname.startsWith(`${BASE}/`)) return;
  const path = pathname.slice(BASE.length + 1);
  if (path.startsWith("help/pictures/")) return;
  if (FILES.includes(path)) return event.respondWith(file(pathname));
  if (TEXTS.has(path)) {
    const headers = { "content-type": `${TYPES[path.slice(path.lastIndexOf("."))]}; charset=utf-8` };
    return event.respondWith(new Response(TEXTS.get(path), { headers }));
  }
  const response = respond(event.request);
  event.respondWith(response);
  event.waitUntil(response.then(finishWork));
});
