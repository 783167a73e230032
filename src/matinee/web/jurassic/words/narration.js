// What happened: a sentence for an event, and a few for a whole game.

import { list, t } from "../../lib/i18n.js";
import { cardName, kindName } from "./names.js";

/** @typedef {import("../../lib/types.js").Scene} Scene */
/** @typedef {import("../../lib/types.js").GameEvent} GameEvent */

/**
 * The last part of an event's text key, or null for one that is not worth a sentence.
 * @param {GameEvent} event
 * @returns {string | null}
 */
function topicOf(event) {
  switch (event.type) {
    case "move":
    case "pass":
      return `${event.type}.${event.why}`;
    case "attack":
      return event.by === event.seat ? "attack.own" : "attack.other";
    case "cancel":
      return event.card === "cancel" ? "cancel.cancel" : "cancel.card";
    case "stands":
      return event.cancels ? "stands" : null;
    default:
      return ["roll", "freed", "play", "cancelled", "trade", "shed", "reshuffle", "finish"].includes(
        event.type,
      )
        ? event.type
        : null;
  }
}

/**
 * @param {GameEvent} event
 * @param {Scene} scene
 */
export function narrate(event, { players }) {
  const topic = topicOf(event);
  if (!topic) return null;
  const text = t(`jurassic.log.${topic}`, {
    name: players[event.seat ?? event.by]?.name,
    other: players[event.against]?.name,
    dinosaur: event.kind && kindName(event.kind),
    card: event.card && cardName(event.card),
    cards: event.cards && list(event.cards.map(cardName)),
    count: event.path ? event.path.length - 1 : event.pips,
  });
  return { text, surprise: ["attack", "cancelled", "stands"].includes(event.type) };
}

/**
 * Who has the highest score, unless that is everybody.
 * @param {string} topic
 * @param {number[]} scores By seat.
 * @param {Scene} scene
 */
function record(topic, scores, { players }) {
  const count = Math.max(...scores);
  const holders = players.filter((_, seat) => scores[seat] === count).map(({ name }) => name);
  return holders.length < players.length && t(`jurassic.story.${topic}`, { names: list(holders), count });
}

/**
 * @param {GameEvent[]} rolls
 * @param {Scene} scene
 */
function luck(rolls, { board, players }) {
  const mean = (/** @type {Record<string, any>[]} */ faces) =>
    faces.reduce((sum, { pips }) => sum + pips, 0) / faces.length;
  const [luckiest] = players
    .map(({ name }, seat) => ({ name, average: mean(rolls.filter((roll) => roll.seat === seat)) }))
    .filter(({ average }) => average > mean(board.die))
    .sort((a, b) => b.average - a.average);
  if (!luckiest) return rolls.length > 0 && t("jurassic.story.no_luck");
  const { format } = new Intl.NumberFormat(document.documentElement.lang, { maximumFractionDigits: 1 });
  return t("jurassic.story.luck", {
    name: luckiest.name,
    average: format(luckiest.average),
    usual: format(mean(board.die)),
  });
}

/**
 * @param {import("../../lib/types.js").Step[]} steps
 * @param {Scene} scene
 */
export function story(steps, scene) {
  const events = steps.flatMap((step) => step.events);
  const ofType = (/** @type {string} */ type) => events.filter((event) => event.type === type);
  /** @type {(some: GameEvent[], role: string) => number[]} */
  const tally = (some, role) =>
    scene.players.map((_, seat) => some.filter((event) => event[role] === seat).length);
  const attacks = ofType("attack");
  const raids = attacks.filter(({ seat, by }) => seat !== by);
  const sentences = [
    attacks.length ? t("jurassic.story.attacks", { count: attacks.length }) : t("jurassic.story.peace"),
    record("hunted", tally(attacks, "seat"), scene),
    record("hunter", tally(raids, "by"), scene),
    record("cancelled", tally(ofType("cancelled"), "seat"), scene),
    luck(ofType("roll"), scene),
  ];
  return sentences.filter((sentence) => typeof sentence === "string");
}
