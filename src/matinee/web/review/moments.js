import { t } from "../lib/i18n.js";

/** @typedef {import("../lib/types.js").Step} Step */
/** @typedef {import("../lib/types.js").Scene} Scene */
/**
 * @typedef {Step & {text: string, seat: number, round: number, moves: Step["events"]}} Moment `seat` and `round`
 *   are those in which it began, and `moves` the latest that were made.
 */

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
  const moments = [
    { events: [], view: start, text: t("review.opening"), seat: start.turn, round: start.round, moves: [] },
  ];
  for (const { events, view } of steps) {
    const previous = moments[moments.length - 1];
    const text = events.flatMap((event) => game.narrate(event, { ...opening, view })?.text ?? []).join(" ");
    const moves = events.filter(({ type }) => type === "move");
    const { turn: seat, round } = previous.view;
    if (!text && !moves.length) previous.view = view;
    else moments.push({ events, view, text, seat, round, moves: moves.length ? moves : previous.moves });
  }
  return moments;
}
