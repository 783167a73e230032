import { t } from "../lib/i18n.js";

/** @typedef {import("../lib/types.js").Step} Step */
/** @typedef {import("../lib/types.js").Scene} Scene */
/** @typedef {Step & {text: string, seat: number, round: number}} Moment `seat` had the turn when it began. */

/**
 * The stops of a replay. A step with nothing to tell, such as a draw, joins the one before it.
 * @param {Step[]} steps
 * @param {Scene} opening With the view before the first step.
 * @param {import("../lib/types.js").GameModule} game
 * @returns {Moment[]}
 */
export function momentsOf(steps, opening, game) {
  const { view: start } = opening;
  /** @type {Moment[]} */
  const moments = [{ events: [], view: start, text: t("review.opening"), seat: start.turn, round: start.round }];
  for (const { events, view } of steps) {
    const previous = moments[moments.length - 1];
    const sentences = events.flatMap((event) => game.narrate(event, { ...opening, view })?.text ?? []);
    if (sentences.length || events.some(({ type }) => type === "move")) {
      moments.push({ events, view, text: sentences.join(" "), seat: previous.view.turn, round: previous.view.round });
    } else previous.view = view;
  }
  return moments;
}
