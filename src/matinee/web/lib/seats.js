// The tables that this browser has visited, with the tokens that it holds at each.

import { keep, recall } from "./storage.js";

/** Seats that are left or reclaimed leave dead tokens behind, and the server reads only so many. */
const MOST_TOKENS = 32;

/** @returns {Record<string, string[]>} Tokens by table id. */
export function knownTables() {
  return recall("tables", {});
}

/** @param {string} id */
export function tokensFor(id) {
  const tables = knownTables();
  return Object.hasOwn(tables, id) ? tables[id] : [];
}

/**
 * Adds tokens to those held at a table.
 * @param {string} id
 * @param {(string | null | undefined)[]} tokens
 */
export function rememberTable(id, tokens) {
  const held = new Set([...tokensFor(id), ...tokens.filter((token) => typeof token === "string")]);
  keep("tables", { ...knownTables(), [id]: [...held].slice(-MOST_TOKENS) });
}

/** @param {string} id */
export function forgetTable(id) {
  const { [id]: _, ...others } = knownTables();
  keep("tables", others);
  keep(`witness:${id}`, null);
}

/**
 * What this browser saw and chose before a table's dice were fixed. The first sight counts, for good.
 * @param {string} id
 * @param {string} commitment
 * @returns {{commitment: string, randomness: string}}
 */
export function witness(id, commitment) {
  const seen = recall(`witness:${id}`, null);
  if (seen) return seen;
  const bytes = [...crypto.getRandomValues(new Uint8Array(16))];
  const first = { commitment, randomness: bytes.map((byte) => byte.toString(16).padStart(2, "0")).join("") };
  keep(`witness:${id}`, first);
  return first;
}

/** The key of the link that the launcher opened, or "" on a guest's device. */
export function hostKey() {
  return recall("host", "");
}

/**
 * Keeps the tokens of a table that the server has just handed over, and goes there.
 * @param {import("./snapshot.js").NewTable} table
 */
export function enterTable({ id, tokens, owner }) {
  rememberTable(id, [...tokens, owner]);
  location.hash = `#/table/${id}`;
}

/**
 * @param {string} id
 * @param {string} token
 */
export function forgetToken(id, token) {
  keep("tables", { ...knownTables(), [id]: tokensFor(id).filter((held) => held !== token) });
}
