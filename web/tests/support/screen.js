import { setTimeout as sleep } from "node:timers/promises";

const PATIENCE_IN_MILLISECONDS = Number(process.env.PATIENCE ?? 40_000);

/** Something that shows a screen. Line breaks in it count as spaces. */
export class Screen {
  /** @returns {Promise<string>} */
  async read() {
    throw new Error("each kind of screen is read in its own way");
  }

  /**
   * Returns what matched, or its first group.
   * @param {string | RegExp} pattern
   */
  async expect(pattern) {
    let text = "";
    return waitFor(String(pattern), async () => {
      text = await this.read();
      return find(pattern, text);
    }).catch((error) => {
      throw new Error(`${error.message} in\n${text}`);
    });
  }
}

/**
 * Looks again and again until something is found.
 * @template T
 * @param {string} description
 * @param {() => Promise<T | undefined | false>} look
 */
export async function waitFor(description, look) {
  for (const deadline = Date.now() + PATIENCE_IN_MILLISECONDS; Date.now() < deadline; await sleep(20)) {
    const found = await look();
    if (found) {
      return found;
    }
  }
  throw new Error(`no ${description}`);
}

/**
 * @param {string | RegExp} pattern
 * @param {string} text
 */
function find(pattern, text) {
  const words = text.replace(/\s+/g, " ");
  if (typeof pattern === "string") {
    return words.includes(pattern) ? pattern : undefined;
  }
  const match = words.match(pattern);
  return match?.[1] ?? match?.[0];
}
