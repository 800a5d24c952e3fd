// Everything here listens on loopback, and ends with its test.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { connect, createServer as createPort } from "node:net";
import { extname, join, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";

/** @typedef {{ after(cleanUp: () => unknown): void }} Scope */

const ROOT = fileURLToPath(new URL("../../..", import.meta.url));
export const BUILDS = resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target");
export const PAGE_FILES = join(ROOT, "target/web");
const FOLDER = "/any/folder/";
const MEDIA_TYPES = new Map([
  [".html", "text/html"],
  [".css", "text/css"],
  [".js", "text/javascript"],
]);

/**
 * A static host that compresses nothing. Its `read` can be replaced, to publish something else.
 * @param {Scope} scope
 */
export async function servePage(scope) {
  const server = createServer(async (request, response) => {
    const name = request.url?.slice(FOLDER.length) || "index.html";
    const contents = await site.read(name).catch(() => undefined);
    const isFresh = request.headers["if-none-match"] === name;
    site.bytesSent += isFresh ? 0 : (contents?.length ?? 0);
    response.writeHead(contents ? (isFresh ? 304 : 200) : 404, {
      "Content-Type": MEDIA_TYPES.get(extname(name)) ?? "application/octet-stream",
      ...(name.includes("/") && { ETag: name }),
    });
    response.end(contents);
  });
  const site = {
    address: `http://127.0.0.1:${await listen(server)}${FOLDER}`,
    bytesSent: 0,
    read: (/** @type {string} */ name) => readFile(join(PAGE_FILES, name)),
    stop() {
      server.close();
      server.closeAllConnections();
    },
  };
  scope.after(site.stop);
  return site;
}

/**
 * The real mailbox server. Returns its address.
 * @param {Scope} scope
 */
export async function startRelay(scope) {
  const port = await findFreePort();
  const options = [`--port=tcp:${port}:interface=127.0.0.1`, "--channel-db=:memory:"];
  const server = spawn(join(BUILDS, "tmp/mailbox-server/bin/twist"), ["wormhole-mailbox", ...options], {
    stdio: "ignore",
  });
  scope.after(() => server.kill());
  while (server.exitCode === null && !(await isOpen(port))) {
    await sleep(100);
  }
  return `ws://127.0.0.1:${port}/v1`;
}

/**
 * A phone's way to a relay. While it sleeps, what it had open goes dead without a word.
 * @param {Scope} scope
 * @param {string} relay
 */
export async function openPhoneLine(scope, relay) {
  /** @type {import("node:net").Socket[]} */
  const sockets = [];
  const server = createPort((caller) => {
    const onward = connect(Number(new URL(relay).port), "127.0.0.1");
    sockets.push(caller.on("error", caller.destroy), onward.on("error", onward.destroy));
    caller.pipe(onward).pipe(caller);
  });
  scope.after(() => {
    server.close();
    for (const socket of sockets) {
      socket.destroy();
    }
  });
  return {
    address: `ws://127.0.0.1:${await listen(server)}/v1`,
    goDead() {
      for (const socket of sockets) {
        socket.unpipe();
      }
    },
  };
}

export async function findFreePort() {
  const server = createPort();
  const port = await listen(server);
  await once(server.close(), "close");
  return port;
}

/** @param {import("node:net").Server} server */
async function listen(server) {
  await once(server.listen(0, "127.0.0.1"), "listening");
  return /** @type {import("node:net").AddressInfo} */ (server.address()).port;
}

/** @param {number} port */
async function isOpen(port) {
  const socket = connect(port, "127.0.0.1");
  return once(socket, "connect").then(
    () => socket.destroy().destroyed,
    () => false,
  );
}
