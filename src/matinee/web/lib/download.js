import { html } from "./dom.js";

/**
 * Saves a table's record as a file.
 * @param {import("./connection.js").Connection} connection
 */
export async function downloadRecord(connection) {
  const record = await connection.get("record");
  const href = URL.createObjectURL(new Blob([JSON.stringify(record)], { type: "application/json" }));
  const day = new Date().toISOString().slice(0, 10);
  html("a", { href, download: `matinee-${connection.snapshot.game}-${day}.json` }).click();
  // Safari reads the file only once its own question has been answered.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
