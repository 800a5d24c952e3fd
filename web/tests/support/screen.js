import { setTimeout as sleep } from "node:timers/promises";

const PATIENCE_IN_MILLISECONDS = 40_000;

/** Something that shows a screen. Line breaks in it count as spaces. */
export class Screen {
  /** @returns {Promise<string>} */
  async read() {
    throw new Error("each kind of screen is read in its own way");
  }

  /** @param {string | RegExp} pattern */
  async shows(pattern) {
    return find(pattern, await this.read()) !== undefined;
  }

  /**
   * Returns what matched, or its first group.
   * @param {string | RegExp} pattern
   */
  async expect(pattern) {
    const deadline = Date.now() + PATIENCE_IN_MILLISECONDS;
    for (;;) {
      const text = await this.read();
      const found = find(pattern, text);
      if (found !== undefined) {
        return found;
      }
      if (Date.now() > deadline) {
        throw new Error(`no ${pattern} in\n${text}`);
      }
      await sleep(20);
    }
  }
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
