import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, readdirSync, readFileSync } from "node:fs";
import { rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";

import { Screen, waitFor } from "./screen.js";
import { BUILDS } from "./servers.js";

/** The real program, in tmux, with a home of its own. */
export class Terminal extends Screen {
  home = mkdtempSync(join(tmpdir(), "battleship-"));

  /** @param {import("./servers.js").Scope} scope */
  constructor(scope) {
    super();
    this.#call("start-server", ";", "set", "-g", "exit-empty", "off");
    scope.after(async () => {
      this.#call("kill-server");
      await rm(this.home, { recursive: true, force: true, maxRetries: 5 });
    });
  }

  /**
   * @param {string} command
   * @param {string} page
   */
  start(command, page = "") {
    const variables = [
      `BATTLESHIP_HOME=${this.home}`,
      `BATTLESHIP_PAGE=${page}`,
      "BATTLESHIP_RELAY=ws://127.0.0.1:1/v1",
      "LC_ALL=C.UTF-8",
    ];
    const program = [join(BUILDS, "debug/battleship"), ...command.split(" "), "--no-animation"];
    this.#call("new-session", "-d", "-x", "100", "-y", "30", "env", ...variables, ...program);
    return this;
  }

  /** @param {string} keys */
  type(keys) {
    this.#call("send-keys", "-l", keys.replaceAll("\n", "\r"));
  }

  async read() {
    return this.#call("capture-pane", "-p");
  }

  /** @param {"finished" | "unfinished"} state */
  waitForRecord(state) {
    const folder = join(this.home, "games", state);
    return waitFor(`${state} record`, async () => {
      const name = existsSync(folder) ? readdirSync(folder).find((name) => name.endsWith(".txt")) : undefined;
      return name && readFileSync(join(folder, name), "utf8");
    });
  }

  /** @param {string[]} command */
  #call(...command) {
    return execFileSync("tmux", ["-u", "-f", "/dev/null", "-S", join(this.home, "tmux"), ...command], {
      encoding: "utf8",
    });
  }
}
