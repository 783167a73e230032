// The jungle at the foot of the picture, and each player's way through it.

import { COLOURS } from "../../lib/players.js";
import {
  degrees,
  distance,
  grown,
  holds,
  middleOf,
  scatter,
  seeded,
  spreadAlong,
} from "../layout/geometry.js";
import { STONE } from "../layout/plan.js";
import { club, palace } from "./buildings.js";
import { at, CREAM, disc, fronds, group, INK, shape, slab, star, stroke, through } from "./pen.js";
import { drawStones } from "./stones.js";

/** @typedef {import("../layout/geometry.js").Point} Point */
/** @typedef {import("../layout/geometry.js").Box} Box */
/** @typedef {import("../layout/plan.js").Plan} Plan */
/** @typedef {import("../layout/track.js").Link} Link */

export const DEEP_JUNGLE = "#123a26";

/**
 * Treetops and ferns, seen from above.
 * @param {Point[]} spots
 * @param {number} size
 * @param {() => number} random
 */
function foliage(spots, size, random) {
  const crowns = spots.map((spot) => ({
    ...spot,
    radius: size * (0.75 + random() * 0.4),
    turn: random() * 6,
  }));
  /** @type {(sort: number, share: number, count: number) => string[]} */
  const leaves = (sort, share, count) =>
    crowns
      .filter((_, index) => index % 3 === sort)
      .map((crown) => fronds(crown, crown.radius * share, count, crown.turn, 2 * Math.PI));
  return [
    shape(
      crowns.map(({ x, y, radius }) => disc({ x, y: y + 4 }, radius * 0.85)),
      "#174a2d",
    ),
    shape(leaves(0, 1.15, 7), "#2b7a3f"),
    shape(leaves(1, 1.1, 6), "#3f9447"),
    shape(leaves(2, 1.05, 8), "#6bb04c"),
    shape(
      crowns.filter((_, index) => index % 9 === 0).map((crown) => star(crown, 9, 5, 6)),
      "#ff8a7a",
    ),
  ];
}

/**
 * The forest floor, with a line of trees that reaches up to the rock.
 * @param {Plan} plan
 * @param {Box} world
 */
export function drawJungle({ jungleTop, bounds }, world) {
  const random = seeded(5);
  const height = bounds.height - jungleTop;
  const treeLine = { x: -500, y: jungleTop + 12, width: bounds.width + 1000, height: 24 };
  const fringes = [
    { x: -500, y: jungleTop + 40, width: 510, height },
    { x: bounds.width - 10, y: jungleTop + 40, width: 510, height },
    { x: -500, y: bounds.height - 10, width: bounds.width + 1000, height: 240 },
  ];
  return group(
    shape(slab({ ...world, y: jungleTop + 10 }), DEEP_JUNGLE),
    foliage(scatter(treeLine, 42, 200, random), 36, random),
    fringes.flatMap((fringe) => foliage(scatter(fringe, 105, 50, random), 62, random)),
  );
}

/**
 * A dotted line, ending in an arrow at the edge of its field.
 * @param {Link} leap
 * @param {Box} club
 */
function dottedLine({ line, to }, club) {
  const end = line[line.length - 1];
  const shown = spreadAlong(line, 60).filter((point) =>
    to === "club" ? !holds(grown(club, 6), point) : distance(point, end) > STONE / 2 + 11,
  );
  const [before, tip] = shown.slice(-2);
  const dots = through(shown);
  return [
    stroke(dots, "#3b120ecc", 15),
    stroke(dots, "#ffcf4a", 8, { "stroke-dasharray": "0.1 13" }),
    at(
      { ...tip, turn: degrees(before, tip) },
      shape("M13 0l-23-14v28z", "#ffcf4a", { stroke: "#3b120e", "stroke-width": 3.5 }),
    ),
  ];
}

/**
 * One player's way board.
 * @param {Plan} plan
 * @param {number} seat
 * @param {string} colour
 */
export function drawWay({ way, ways }, seat, colour) {
  const random = seeded(seat + 1);
  const panel = { ...ways[seat], x: 0, y: 0 };
  const [main, ...shortcuts] = way.chains.map((chain) => through(chain.flatMap(({ line }) => line)));
  const busy = [...way.chains.flat(), ...way.leaps].flatMap(({ line }) => line);
  const trees = scatter(grown(panel, -22), 40, 260, random).filter(
    (spot) =>
      way.ends.every((end) => !holds(grown(end, 8), spot)) &&
      busy.every((point) => distance(point, spot) > 46),
  );
  const dangers = way.leaps.map(({ from }) => from);
  return at(
    ways[seat],
    shape(slab(panel, 26), "#27633a", { stroke: INK, "stroke-width": 15 }),
    foliage(trees, 28, random),
    stroke(slab(panel, 26), CREAM, 11),
    stroke(slab(panel, 26), COLOURS[colour].fill, 7),
    stroke([main, ...shortcuts], "#1b4529", 52),
    stroke(shortcuts, "#96522f", 28),
    stroke(main, "#d3ab68", 40),
    at(middleOf(way.ends[0]), club(colour)),
    at(middleOf(way.ends[1]), palace(colour)),
    way.leaps.flatMap((leap) => dottedLine(leap, way.ends[0])),
    drawStones(
      way,
      (name) => (dangers.includes(name) ? ["danger"] : []),
      { face: "#f6e7bf", arrow: "#c9ac72" },
      ["club", "palace"],
    ),
  );
}
