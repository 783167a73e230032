import { html, svg } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { COLOURS, emblem } from "../lib/players.js";
import { leadChanges } from "./race.js";

/** @typedef {import("../lib/types.js").Player} Player */

const [LEFT, RIGHT, TOP, BOTTOM] = [10, 300, 22, 150];
const TOKEN = 8.5;
const INK = "#2a1c0e";

/**
 * @param {string} colour
 * @param {number} x
 * @param {number} y
 * @param {number} radius
 */
function marker(colour, x, y, radius) {
  const disc = svg("circle", { r: radius, fill: COLOURS[colour].fill, stroke: INK });
  return svg("g", { transform: `translate(${x} ${y})` }, disc, emblem(colour, radius * 0.58));
}

/**
 * Moves heights apart, so that no token hides another.
 * @param {number[]} heights
 */
function spread(heights) {
  const order = heights.map((_, seat) => seat).sort((a, b) => heights[a] - heights[b]);
  const spaced = [...heights];
  let free = TOP;
  order.forEach((seat, place) => {
    const lowest = BOTTOM + TOKEN - 2 * TOKEN * (order.length - 1 - place);
    spaced[seat] = Math.min(lowest, Math.max(free, heights[seat]));
    free = spaced[seat] + 2 * TOKEN;
  });
  return spaced;
}

/**
 * A line for each player from start to goal, with a token wherever one took the lead.
 * @param {number[][]} rounds
 * @param {Player[]} players
 */
export function raceChart(rounds, players) {
  const last = rounds.length - 1;
  const x = (/** @type {number} */ round) => LEFT + ((RIGHT - LEFT) * round) / last;
  const y = (/** @type {number} */ share) => BOTTOM - (BOTTOM - TOP) * share;
  const ends = spread(rounds[last].map(y));
  const lines = players.map(({ colour }, seat) => {
    const points = rounds.map((progress, round) => `${x(round).toFixed(1)} ${y(progress[seat]).toFixed(1)}`);
    const d = `M${points.join("L")}`;
    return svg(
      "g",
      { fill: "none", "stroke-linejoin": "round" },
      svg("path", { d: `M${points[last]}L${RIGHT + 16} ${ends[seat]}`, stroke: INK, "stroke-width": 0.7 }),
      svg("path", { d, stroke: INK, "stroke-width": 3.4 }),
      svg("path", { d, stroke: COLOURS[colour].fill, "stroke-width": 2.4 }),
      marker(colour, RIGHT + 24, ends[seat], TOKEN),
    );
  });
  const takeovers = leadChanges(rounds).map(({ round, seat }) =>
    marker(players[seat].colour, x(round), y(rounds[round][seat]), 5.5),
  );
  const picture = svg(
    "svg",
    { viewBox: "0 0 340 172", "aria-hidden": "true" },
    svg("path", {
      d: `M${LEFT} ${TOP}H${RIGHT}M${LEFT} ${BOTTOM}H${RIGHT}`,
      stroke: "#9c8258",
      "stroke-dasharray": "3 3",
    }),
    svg("text", { x: LEFT, y: TOP - 6 }, t("review.chart.goal")),
    svg("text", { x: LEFT, y: BOTTOM + 16 }, t("review.chart.start")),
    svg("text", { x: RIGHT, y: BOTTOM + 16, "text-anchor": "end" }, t("review.round", { round: last })),
    lines,
    takeovers,
  );
  return html(
    "figure",
    { class: "race-chart" },
    picture,
    html("figcaption", { class: "muted" }, t("review.chart.caption")),
  );
}
