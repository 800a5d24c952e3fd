import { after } from "node:test";

import { servePage } from "./servers.js";
import { launchBrowser, openProfile, Tab } from "./tab.js";

const browser = await launchBrowser();
after(() => browser.close());

/**
 * @param {import("./servers.js").Scope} scope
 * @param {import("./tab.js").Device} device
 */
export function createProfile(scope, device) {
  return openProfile(scope, browser, device);
}

/**
 * A first visit, by a new device to a new host.
 * @param {import("./servers.js").Scope} scope
 * @param {import("./tab.js").Device} device
 * @param {string} fragment
 */
export async function visit(scope, device, fragment = "") {
  const [site, profile] = await Promise.all([servePage(scope), createProfile(scope, device)]);
  return { site, profile, tab: await Tab.open(profile, site.address + fragment) };
}
