export const CELLS = [..."ABCDE"].flatMap((row) => [1, 2, 3, 4, 5].map((column) => row + column));
export const FLEET = ":a1h\n:c1v\n:e5\n\n";
export const FLEET_CELLS = ["A1", "A2", "A3", "C1", "D1", "E5"];

/**
 * The moves of a record, without the header.
 * @param {string} record
 */
export function listActions(record) {
  return record.slice(record.indexOf("\nactions\n")).trim().split("\n");
}
