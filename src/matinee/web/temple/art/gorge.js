// The evening sky, the mountain's rock, the gorge and the rope bridge over it.

import { boxAround, middleOf, scatter, seeded, shifted } from "../layout/geometry.js";
import {
  at,
  CREAM,
  disc,
  fronds,
  gradient,
  group,
  INK,
  moveTo,
  OUTLINED,
  shape,
  slab,
  stroke,
  through,
} from "./pen.js";

/** @typedef {import("../layout/geometry.js").Point} Point */
/** @typedef {import("../layout/geometry.js").Box} Box */
/** @typedef {import("../layout/plan.js").Plan} Plan */

export const SUNSET = ["#5b2a5e", "#b8475a", "#f0824a", "#ffc96b"];
const ROCK = "#382836";
const ROPE = "#f0d49a";

/**
 * A range of peaks that fills a box up from its foot.
 * @param {Box} box
 * @param {number} spacing
 * @param {() => number} random
 */
export function range({ x, y, width, height }, spacing, random) {
  const count = Math.ceil(width / spacing);
  const peaks = Array.from({ length: count + 1 }, (_, index) => ({
    x: x + ((index + (index % count ? random() * 0.6 - 0.3 : 0)) * width) / count,
    y: y + height * (index % 2 ? random() * 0.25 : 0.3 + random() * 0.3),
  }));
  return `${through(peaks)}V${y + height}H${x}z`;
}

/**
 * A palm that stands on the origin, about 190 high.
 * @param {string} trunk
 * @param {string} leaves
 */
export function palm(trunk, leaves) {
  return [
    shape("M-8 0q2-80 24-140l7 2q-18 60-14 138z", trunk),
    shape(fronds({ x: 20, y: -140 }, 72, 8, 2.6, 4.3), leaves),
  ];
}

/**
 * @param {Point[]} spots
 * @param {string} colour
 */
export function birds(spots, colour) {
  return stroke(
    spots.map((spot) => `${moveTo(spot)}q9-9 16 2q7-11 16-2`),
    colour,
    3,
  );
}

/**
 * @param {Plan} plan
 * @param {Box} world All that can come into view.
 */
export function drawSky({ bounds, ground, bridge }, world) {
  const random = seeded(11);
  const dusk = gradient("linearGradient", SUNSET, {
    gradientUnits: "userSpaceOnUse",
    y1: -160,
    y2: ground - 150,
  });
  const sun = { x: bridge.deck(0.5).x, y: 150 };
  const clouds = scatter({ x: -600, y: 10, width: bounds.width + 1200, height: 90 }, 190, 30, random).map(
    (spot) =>
      slab(boxAround(spot, 150, 14), 7) + slab(boxAround(shifted(spot, { x: 40, y: 13 }), 130, 14), 7),
  );
  return group(
    dusk.node,
    shape(slab({ ...world, height: ground - world.y }), dusk.paint),
    shape(disc(sun, 128), "#ffe9a840"),
    shape(disc(sun, 92), "#fff0b8"),
    shape(clouds, "#ffd9a04d"),
    shape(range({ ...world, y: 120, height: ground - 120 }, 170, random), "#b9596a"),
    shape(range({ ...world, y: 220, height: ground - 220 }, 120, random), "#84446a"),
    birds(scatter(boxAround({ x: sun.x + 150, y: 70 }, 190, 70), 62, 4, random), "#4a2145"),
  );
}

/**
 * The cliffs, the river between them, and the rock in which the mine and the temple lie.
 * @param {Plan} plan
 * @param {Box} world
 */
export function drawRock({ bounds, ground, jungleTop, bridge: { bank, safe } }, world) {
  const [left, right] = [bank.x + bank.width + 8, safe.x - 8];
  const top = bank.y - 14;
  const foot = bank.y + bank.height + 12;
  const end = safe.x + safe.width + 14;
  const river = { x: left, y: ground - 62, width: right - left, height: 70 };
  const ripples = scatter({ ...river, y: river.y + 10, height: 40 }, 50, 20, seeded(2));
  const crocodiles = [0.27, 0.62].map(
    (share, index) =>
      `M${left + river.width * share} ${ground - 16 - index * 8}l14-9l5 4l6-7l6 5l6-6l6 6l8-3q5-9 11 0l22-9l2 4l-17 9l19 2v4z`,
  );
  const strata = scatter(
    { x: -600, y: ground, width: bounds.width + 1200, height: jungleTop - ground },
    130,
    220,
    seeded(4),
  );
  const far = world.x + world.width;
  return group(
    shape(slab(river), "#3f9fb0"),
    stroke(
      ripples.map((spot) => `${moveTo(spot)}q7-6 14 0t14 0`),
      "#b5ecec",
      2.5,
    ),
    shape(crocodiles, "#1d5233"),
    shape(
      [
        `M${world.x} ${top}H${left}l10 70l-6 60l16 50l14 ${ground - top - 170}H${world.x}z`,
        `M${far} ${top + 130}H${end + 150}L${end} ${top}H${right}l-10 80l6 50l-18 56l-12 ${ground - top - 176}H${far}z`,
      ],
      "#6b4140",
      OUTLINED,
    ),
    shape(slab({ ...world, y: ground, height: jungleTop + 30 - ground }), ROCK),
    shape(range({ ...world, y: ground - 14, height: 34 }, 46, seeded(6)), ROCK),
    stroke(
      strata.map((spot) => `${moveTo(spot)}l26-7l22 8l30-5`),
      "#453242",
      5,
    ),
    stroke([`M${world.x} ${top}H${left}`, `M${right} ${top}H${end}l150 130H${far}`], "#4c8a3f", 14),
    stroke(`M${safe.x + 20} ${foot + 8}l40 8l50-6M${left - 130} ${foot + 12}l50-5l44 8`, "#513033", 5),
  );
}

/** Huts and bunting: the village that waits on the far side, standing on the origin. */
function village() {
  const huts = [-46, 40];
  return [
    shape(
      huts.map((x) => `M${x - 26} 0v-34h52v34z`),
      "#f1d7a6",
      OUTLINED,
    ),
    shape(
      huts.map((x) => `M${x - 38}-30l38-38l38 38z`),
      "#c98f3a",
      OUTLINED,
    ),
    shape(
      huts.map((x) => `M${x - 8} 0v-14a8 8 0 0 1 16 0v14z`),
      "#5a3320",
    ),
  ];
}

/** @param {Plan} plan */
export function drawBridge({ bridge: { bank, safe, deck, planks } }) {
  const line = Array.from({ length: 21 }, (_, index) => deck(index / 20));
  /** @type {(rise: number) => Point[]} */
  const raised = (rise) => line.map(({ x, y }) => ({ x, y: y - rise }));
  const hangers = line.filter((_, index) => index % 2).map((point) => `${moveTo(point)}m0-26v-50`);
  const posts = [line[0], line[20]].map((point) =>
    slab({ x: point.x - 7, y: point.y - 92, width: 14, height: 130 }, 5),
  );
  const flat = { "stroke-linecap": "butt" };
  const skyline = bank.y - 16;
  return group(
    at({ x: bank.x + 30, y: skyline, scale: 0.8 }, palm("#3b2238", "#3b2238")),
    at(
      { x: middleOf(bank).x + 20, y: skyline },
      shape("M-84 0l22-52l44-26l52 14l30 28l16 36z", "#6b4140", OUTLINED),
    ),
    at(
      { x: middleOf(bank).x + 20, y: skyline },
      shape("M-26 0v-44h52v44z", "#1d110f"),
      stroke("M-28 0v-46M28 0v-46M-36-46h72", "#c08a4a", 8),
    ),
    at({ x: safe.x + safe.width - 44, y: skyline }, palm("#6b4226", "#2f8a45")),
    at({ x: middleOf(safe).x - 14, y: skyline }, village()),
    shape(slab(bank, 18), "#d3ab7c", OUTLINED),
    shape(slab(safe, 18), "#a9d878", OUTLINED),
    stroke(
      slab({ x: safe.x + 9, y: safe.y + 9, width: safe.width - 18, height: safe.height - 18 }, 11),
      CREAM,
      5,
      {
        "stroke-dasharray": "0.1 14",
      },
    ),
    stroke(hangers, ROPE, 2.5),
    stroke(through(line), "#8a5a2e", 54, { ...flat, "stroke-dasharray": "11 5" }),
    stroke([raised(76), raised(26), raised(-26)].map(through), INK, 8),
    stroke([raised(76), raised(26), raised(-26)].map(through), ROPE, 4.5),
    shape(posts, "#7b4a25", OUTLINED),
    shape(
      planks.map((plank) => slab(boxAround(plank, 76, 72), 8)),
      "#e9c283",
      { stroke: INK, "stroke-width": 3.5 },
    ),
    stroke(
      planks.map((plank) => `${moveTo(plank)}m-13-34v68m26 0v-68`),
      "#c4975a",
      2.5,
    ),
  );
}
