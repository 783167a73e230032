// Taking a seat in the lobby, and changing who has one.

import { catalogue } from "../lib/catalogue.js";
import { button, field, oneAtATime } from "../lib/controls.js";
import { openDialog } from "../lib/dialog.js";
import { html } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { colourChoice, defaultName, isBot, nameInput, playerLabel } from "../lib/seating.js";
import { rememberTable } from "../lib/seats.js";
import { keep, recall } from "../lib/storage.js";
import { openSeatLink } from "./devices.js";
import { ownRandomness } from "./dice.js";

/** @typedef {import("../lib/connection.js").Connection} Connection */

/**
 * Asks for a name and a colour.
 * @param {Connection} connection
 * @param {number} number
 * @param {{title: string, yes: string, name: string}} words
 * @param {(look: {name: string, colour: string}) => Promise<unknown>} save
 */
function askForLook({ snapshot }, number, { title, yes, name }, save) {
  const taken = snapshot.seats.filter(({ player }, other) => other !== number && player !== "open");
  let { colour } = snapshot.seats[number];
  const input = nameInput({ value: name, autofocus: true });
  /** @param {string} chosen */
  function wear(chosen) {
    colour = chosen;
    input.placeholder = defaultName({ player: "human", colour });
  }
  wear(colour);
  const submit = oneAtATime(async () => {
    await save({ name: input.value.trim() || input.placeholder, colour });
    if (snapshot.mine.every((seat) => seat === number)) keep("name", input.value.trim());
    dialog.close();
  });
  const form = html(
    "form",
    { class: "stack", onsubmit: submit },
    field(t("seat.your_name"), input),
    colourChoice(
      colour,
      wear,
      taken.map((seat) => seat.colour),
    ),
    html("button", { class: "button primary large" }, yes),
  );
  const dialog = openDialog({ title, content: form });
}

/**
 * @param {Connection} connection
 * @param {number} number
 */
export function offerSeat(connection, number) {
  const name = connection.snapshot.mine.length ? "" : recall("name", "");
  askForLook(
    connection,
    number,
    { title: t("lobby.sit_title"), yes: t("lobby.sit_down"), name },
    async (look) => {
      const { token } = await connection.post(`seats/${number}`, {
        ...look,
        randomness: ownRandomness(connection),
      });
      rememberTable(connection.id, [token]);
      connection.useStoredTokens();
    },
  );
}

/**
 * @param {Connection} connection
 * @param {number} number
 */
function changeLook(connection, number) {
  const seat = connection.snapshot.seats[number];
  const words = {
    title: t("lobby.look"),
    yes: t("app.done"),
    name: seat.name === defaultName(seat) ? "" : seat.name,
  };
  askForLook(connection, number, words, (look) => connection.post(`seats/${number}/look`, look));
}

/**
 * @param {Connection} connection
 * @param {number} number
 */
export async function openSeatMenu(connection, number) {
  const { bots } = await catalogue();
  const { name, colour, player } = connection.snapshot.seats[number];
  const isMine = connection.snapshot.mine.includes(number);

  /** @type {(label: string, icon: import("../lib/icons.js").IconName, act: () => unknown) => HTMLElement} */
  const item = (label, icon, act) => {
    const choose = () => {
      dialog.close();
      return act();
    };
    return button(label, choose, { icon });
  };
  /** @param {string} next */
  const giveTo = (next) => () => {
    const name = isBot(next) ? defaultName({ player: next, colour }) : null;
    return connection.post(`seats/${number}/player`, { player: next, name });
  };

  const content = isMine
    ? [
        item(t("lobby.look"), "person", () => changeLook(connection, number)),
        item(t("devices.move"), "link", () => openSeatLink(connection, number)),
        item(t("lobby.stand_up"), "undo", giveTo("open")),
      ]
    : [
        player === "human" && html("p", { class: "notice" }, t("lobby.unseat", { name })),
        player !== "open" && item(t("lobby.free_seat"), "people", giveTo("open")),
        ...bots
          .map((level) => `bot:${level}`)
          .filter((bot) => bot !== player)
          .map((bot) => item(playerLabel(bot), "bot", giveTo(bot))),
      ];
  const dialog = openDialog({ title: player === "open" ? t("roster.free") : name, content });
  // Somebody who sits down meanwhile must not be unseated by a choice made for an empty chair.
  const stop = connection.on(
    "table",
    ({ snapshot }) => snapshot.seats[number].player === player || dialog.close(),
  );
  dialog.addEventListener("close", stop);
}
