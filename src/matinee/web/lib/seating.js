// Words and controls for who sits where, shared by the set-up and the lobby.

import { token } from "./controls.js";
import { html } from "./dom.js";
import { hasText, t } from "./i18n.js";
import { COLOURS } from "./players.js";

const LONGEST_NAME = 40;

/** @param {string} player */
export const isBot = (player) => player.startsWith("bot:");

/**
 * Someone who gives no name goes by their colour.
 * @param {{player: string, colour: string}} seat
 */
export function defaultName({ player, colour }) {
  const name = t(`colour.${colour}`);
  return isBot(player) ? t("seat.bot_name", { colour: name }) : name;
}

/** @param {string} player "human", "open" or "bot:LEVEL". */
export function playerLabel(player) {
  if (!isBot(player)) return t(`seat.${player}`);
  const level = player.slice("bot:".length);
  return hasText(`seat.bot.${level}`) ? t(`seat.bot.${level}`) : t("seat.bot_level", { level });
}

/** @param {import("./dom.js").Attributes} attributes */
export function nameInput(attributes) {
  const manner = { maxlength: LONGEST_NAME, autocomplete: "off", spellcheck: "false" };
  return html("input", { class: "input", type: "text", ...manner, ...attributes });
}

/**
 * @param {string} chosen
 * @param {(colour: string) => unknown} change
 * @param {string[]} [taken] Colours that cannot be had.
 */
export function colourChoice(chosen, change, taken = []) {
  const swatches = Object.keys(COLOURS).map((colour) => {
    const state = { checked: colour === chosen, disabled: taken.includes(colour) };
    const input = html("input", { type: "radio", name: "colour", ...state, onchange: () => change(colour) });
    return html("label", { class: "swatch" }, input, token(colour), t(`colour.${colour}`));
  });
  return html(
    "fieldset",
    { class: "field" },
    html("legend", {}, t("seat.colour")),
    html("div", { class: "swatches" }, swatches),
  );
}
