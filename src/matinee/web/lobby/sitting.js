// A table's address: its lobby until the game begins, and then the game.

import { ApiError } from "../lib/api.js";
import { Connection } from "../lib/connection.js";
import { useStyles } from "../lib/dom.js";
import { showAgain } from "../lib/house.js";
import { t } from "../lib/i18n.js";
import { forgetToken, rememberTable, witness } from "../lib/seats.js";
import { toast } from "../lib/toast.js";
import { mountTable } from "../table/index.js";
import { companyButton } from "./company.js";
import { diceVerdict } from "./dice.js";
import { mountLobby } from "./lobby.js";

await Promise.all(["lobby.css", "company.css"].map((name) => useStyles(new URL(name, import.meta.url))));

/**
 * @param {HTMLElement} root
 * @param {import("../main.js").Params} params
 */
export async function open(root, { name: id, query }) {
  const token = query.get("seat");
  if (token !== null) takeSeat(id, token);
  const connection = await Connection.open(id, { watching: query.has("watch") });
  if (token !== null && connection.seatOf(token) === null) {
    forgetToken(id, token);
    toast(t("devices.link_expired"), "bad");
  }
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
 * @param {string} token Of a personal link.
 */
function takeSeat(id, token) {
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
  const verdict = () => diceVerdict(connection);
  return mountTable(root, connection, { company: companyButton(connection), verdict });
}
