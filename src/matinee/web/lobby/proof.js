// Checks a finished game's rolls and draws, as docs/fairness.md specifies.

import { sha256 } from "./sha256.js";

/**
 * @typedef {{step: number, action: string, odds: [notation: string, weight: number][]}} Outcome
 * @typedef {{commitment: string, secret: string, randomness: string[], outcomes: Outcome[]}} Proof
 */

const DIGITS = 12;

/**
 * @param {string} seed
 * @param {number} count How many rolls and draws came before.
 * @param {Outcome["odds"]} odds
 */
function fated(seed, count, odds) {
  const total = odds.reduce((sum, [, weight]) => sum + weight, 0);
  let rest = Number.parseInt(sha256(`${seed}:${count}`).slice(0, DIGITS), 16) % total;
  // Sorted here too, or the server could pick any outcome by reordering the list.
  for (const [notation, weight] of odds.toSorted(([a], [b]) => (a < b ? -1 : 1))) {
    rest -= weight;
    if (rest < 0) return notation;
  }
  return null;
}

/**
 * The rolls and draws that the players were shown, in notation.
 * @param {import("../lib/types.js").Step[]} steps
 */
function luckShown(steps) {
  return steps
    .flatMap(({ events }) => events)
    .filter(({ type }) => type === "roll" || type === "draw")
    .map(({ type, kind, pips, card }) =>
      [type, kind, pips, card].filter((part) => part !== undefined).join(" "),
    );
}

/**
 * @param {Proof} proof
 * @param {import("../lib/types.js").Step[]} steps The whole game.
 * @param {string} commitment As this browser first saw it.
 * @returns {{fault: "commitment" | "outcome", number?: number} | null} Null if all is confirmed.
 */
export function firstFault({ secret, randomness, outcomes }, steps, commitment) {
  if (sha256(secret) !== commitment) return { fault: "commitment" };
  const seed = sha256([secret, ...randomness].join(":"));
  const shown = luckShown(steps);
  for (let count = 0; count < Math.max(shown.length, outcomes.length); count++) {
    const expected = outcomes[count] && fated(seed, count, outcomes[count].odds);
    if (shown[count] !== expected) return { fault: "outcome", number: count + 1 };
  }
  return null;
}
