import { html } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { at, picture } from "../art/brush.js";
import { drawCard } from "../art/cards.js";
import { dinosaur } from "../art/dinosaurs.js";
import { Island } from "../board/widget.js";
import { reachOf } from "../words/descriptions.js";
import { capitalised, cardName, kindName } from "../words/names.js";
import { diagram, figure } from "./diagrams.js";

/** @typedef {import("../../lib/types.js").Scene} Scene */

/** @param {string} name */
const paragraph = (name) => html("p", {}, t(`jurassic.rules.${name}`));

/** @param {string} name */
const subheading = (name) => html("h3", {}, cardName(name));

/**
 * @param {string} name
 * @param {HTMLElement[]} content
 */
function section(name, ...content) {
  return html("section", {}, html("h2", {}, t(`jurassic.rules.heading.${name}`)), paragraph(name), content);
}

/**
 * Something that the rulebook leaves open, and why we settled it as we did.
 * @param {string} name
 * @param {string} [alternative] The other value, if `name` is also a rule option.
 */
function ruling(name, alternative) {
  /** @type {(title: string, text: string) => HTMLElement} */
  const part = (title, text) =>
    html("p", {}, html("strong", {}, t(`jurassic.rules.label.${title}`)), " ", text);
  const option = alternative && {
    question: t(`jurassic.option.${name}`),
    answer: t(`jurassic.option.${name}.${alternative}`),
  };
  return html(
    "div",
    { class: "ruling" },
    part("ruling", t(`jurassic.ruling.${name}`)),
    part("reason", t(`jurassic.ruling.${name}.reason`)),
    option && part("option", t("jurassic.rules.option", option)),
  );
}

/** @param {[SVGSVGElement, string, string][]} entries A picture, a name and a text each. */
function legend(entries) {
  const items = entries.map(([art, name, text]) =>
    html("li", {}, art, html("div", {}, html("strong", {}, name), text)),
  );
  return html("ul", { class: "island-key" }, items);
}

/** @param {Scene} scene */
function wholeIsland({ board, players, view }) {
  const island = new Island(board, players);
  island.show(view);
  return figure(island.element, "island");
}

/** @param {Scene} scene */
function dinosaurs({ board }) {
  return legend(
    ["spitter", "raptor", "trex"].map((kind) => [
      picture("0 0 120 96", at(60, 91, 1, dinosaur(kind))),
      capitalised(kindName(kind)),
      reachOf(kind, board),
    ]),
  );
}

/** @param {Scene} scene */
function cards({ board }) {
  return legend(
    ["move2", "road", "escape", "cancel"].map((card) => [
      drawCard(card),
      t("jurassic.rules.in_deck", { card: cardName(card), count: board.deck[card] }),
      t(`jurassic.card.${card}.does`),
    ]),
  );
}

/** @param {Scene} scene */
export function rulesPage(scene) {
  const choices = ["step", "play", "trade", "pass"].map((name) =>
    html("li", {}, t(`jurassic.rules.pawn.${name}`)),
  );
  return html(
    "div",
    { class: "island-rules" },
    section("aim", wholeIsland(scene), paragraph("turn")),
    section("dinosaur", dinosaurs(scene), paragraph("dinosaur.limits"), diagram("dino")),
    section("pawn", html("ul", {}, choices), paragraph("pawn.limits"), diagram("step")),
    section("attack", diagram("escape")),
    section("sheds"),
    section(
      "cards",
      cards(scene),
      ruling("refill"),
      ...[subheading("move2"), paragraph("move2"), diagram("move2"), ruling("move2", "distance")],
      ...[subheading("road"), paragraph("road"), diagram("road"), ruling("road")],
      ...[subheading("cancel"), paragraph("cancel"), ruling("window"), ruling("own_card")],
    ),
    section("winning", diagram("door"), ruling("exact")),
    section("hints"),
    section("board", paragraph("board.sources"), ruling("pens")),
  );
}
