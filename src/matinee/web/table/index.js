import { findGame } from "../lib/catalogue.js";
import { useStyles } from "../lib/dom.js";
import { Context } from "./context.js";
import { Table } from "./table.js";

/**
 * What the screen around the table supplies.
 * @typedef {object} Extras
 * @property {HTMLElement} [company] An icon-only `.button` for the top bar, which opens the company dialog (who is
 *   connected, chat, invite, seat link, stand-in) and carries its own unread badge.
 * @property {() => Node | null} [verdict] Called for the result screen: the check of the dice.
 */

/** Enough of the past to fill the log, and few enough to arrive at once. */
const RECENT_STEPS = 200;

const styled = Promise.all(
  ["toolbar", "details", "prompt", "board", "cards", "dialogs", "layout"].map((name) =>
    useStyles(new URL(`styles/${name}.css`, import.meta.url)),
  ),
);

/**
 * Shows a table that has begun, and plays at it.
 * @param {HTMLElement} root
 * @param {import("../lib/connection.js").Connection} connection Stays open when the table closes.
 * @param {Extras} [extras]
 * @returns {Promise<() => void>} Closes it.
 */
export async function mountTable(root, connection, extras = {}) {
  const { game: name, length, lesson: isLesson } = connection.snapshot;
  const from = isLesson ? 0 : Math.max(0, length - RECENT_STEPS);
  /** @type {import("../lib/snapshot.js").TableUpdate[]} */
  const meanwhile = [];
  const stopCollecting = connection.on("table", (update) => meanwhile.push(update));
  try {
    const [{ game }, board, past] = await Promise.all([
      findGame(name),
      connection.get("board"),
      connection.get(`history?from=${from}`),
      styled,
    ]);
    const context = new Context(connection, game, board, isLesson ? await game.lesson() : null);
    const table = new Table(root, context, extras);
    table.begin({ from, start: past.start, steps: past.steps.slice(0, length - from) }, meanwhile);
    return () => context.close();
  } finally {
    stopCollecting();
  }
}
