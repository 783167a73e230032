// A table's address: its lobby until the game begins, and then the game.

import { ApiError } from "../lib/api.js";
import { Connection } from "../lib/connection.js";
import { useStyles } from "../lib/dom.js";
import { showAgain } from "../lib/house.js";
import { rememberTable, witness } from "../lib/seats.js";
import { mountTable } from "../table/index.js";
import { mountCompany } from "./company.js";
import { diceVerdict } from "./dice.js";
import { mountLobby } from "./lobby.js";

await useStyles(new URL("lobby.css", import.meta.url));

/** @type {import("../main.js").Screen["open"]} */
export async function open(root, { name: id, query }) {
  takeSeatFromLink(id, query);
  const connection = await Connection.open(id, { watching: query.has("watch") });
  try {
    const close = await mount(root, connection);
    return () => {
      close();
      connection.close();
    };
  } catch (error) {
    connection.close();
    throw error;
  }
}

/**
 * The token leaves the address at once, so that sharing the address gives no seat away.
 * @param {string} id
 * @param {URLSearchParams} query
 */
function takeSeatFromLink(id, query) {
  const token = query.get("seat");
  if (token === null) return;
  history.replaceState(null, "", `#/table/${id}`);
  if (!/^[\w-]{1,100}$/.test(token)) throw new ApiError(404, { code: "app.lost" });
  rememberTable(id, [token]);
}

/**
 * @param {HTMLElement} root
 * @param {Connection} connection
 * @returns {Promise<() => void>}
 */
async function mount(root, connection) {
  const { id, status, fairness, lesson } = connection.snapshot;
  rememberTable(id, []);
  if (fairness.commitment) witness(id, fairness.commitment);
  const leave = () => root.isConnected && showAgain();
  connection.on("gone", leave);

  if (status === "lobby") {
    connection.on("table", ({ snapshot }) => snapshot.status === "lobby" || leave());
    return mountLobby(root, connection);
  }
  if (lesson) return mountTable(root, connection);
  const company = mountCompany(connection);
  const verdict = () => (connection.snapshot.fairness.verifiable ? diceVerdict(connection) : null);
  const closeTable = await mountTable(root, connection, { company: company.button, verdict });
  return () => {
    closeTable();
    company.close();
  };
}
