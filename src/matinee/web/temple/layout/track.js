// Lays out a track with its shortcuts in a box. Many winding sketches are tried, and the clearest one wins.

import { middleOf } from "../../lib/boxes.js";
import {
  beside,
  between,
  clamp,
  curve,
  distance,
  grown,
  heading,
  holds,
  lengthOf,
  linesCross,
  seeded,
  shifted,
  spreadAlong,
} from "./geometry.js";
import { muddle, relax, separate } from "./relax.js";

/** @typedef {import("./geometry.js").Point} Point */
/** @typedef {import("./geometry.js").Box} Box */
/** @typedef {import("./relax.js").Knot} Knot */
/** @typedef {import("./relax.js").Net} Net */
/** @typedef {{from: string, to: string, line: Point[]}} Link */
/**
 * @typedef {object} TrackPlan
 * @property {string[][]} chains The main track, then each shortcut with the fields that it leaves and joins.
 * @property {Record<string, string>} leaps Where dotted lines lead.
 * @property {number} width
 * @property {number} height It grows if the fields do not fit.
 * @property {number} size The least distance between two fields' centres.
 * @property {number} step The least distance that looks good between neighbours.
 * @property {(height: number) => [Box, Box]} ends Where the main track begins and ends.
 */
/**
 * @typedef {object} Track
 * @property {number} height
 * @property {[Box, Box]} ends
 * @property {Map<string, Point>} spots
 * @property {Link[][]} chains
 * @property {Link[]} leaps
 */

/** A place counts as having round corners, so it needs this much more room for its square ones. */
const CORNER = 9;

/**
 * A line that snakes through the box, by rows or by columns.
 * @param {Net} net
 * @param {number} steps
 * @param {() => number} random
 */
function snake({ width, height, step }, steps, random) {
  const byRows = random() < 0.5;
  const [along, across] = byRows ? [width, height] : [height, width];
  const lanes = Math.max(1, Math.round(((steps * step) / along) * (0.6 + random() * 0.8)));
  const [flipAlong, flipAcross] = [random() < 0.5, random() < 0.5];
  const [near, far] = [random(), random()].map((share) => step * (0.6 + share ** 2 * 2));
  const turns = Array.from({ length: lanes + 1 }, (_, turn) => {
    const inset = Math.min(along * 0.45, step * (0.6 + random() ** 2 * 3));
    return (turn % 2 === 0) === flipAlong ? along - inset : inset;
  });
  return turns.slice(1).flatMap((end, lane) => {
    const offset = near + (across - near - far) * (lanes > 1 ? lane / (lanes - 1) : random());
    const level = flipAcross ? across - offset : offset;
    return [turns[lane], end].map((at) => (byRows ? { x: at, y: level } : { x: level, y: at }));
  });
}

/**
 * @param {number[][]} chains
 * @param {[Box, Box]} ends
 * @param {Net} net
 * @param {() => number} random
 */
function sketch([main, ...shortcuts], ends, net, random) {
  /** @type {Knot[]} */
  const knots = [];
  /** @type {(chain: number[], line: Point[]) => void} */
  const lay = (chain, line) => {
    spreadAlong(line, chain.length - 1).forEach(({ x, y }, index) => {
      knots[chain[index]] ??= { x, y, wide: 0, high: 0, pinned: false };
    });
  };
  [main[0], main[main.length - 1]].forEach((knot, index) => {
    const [wide, high] = [ends[index].width, ends[index].height].map(
      (side) => Math.max(0, side - net.size) / 2 + CORNER,
    );
    knots[knot] = { ...middleOf(ends[index]), wide, high, pinned: true };
  });
  lay(main, [middleOf(ends[0]), ...snake(net, main.length - 1, random), middleOf(ends[1])]);
  for (const chain of shortcuts) {
    const [from, to] = [knots[chain[0]], knots[chain[chain.length - 1]]];
    const slack = Math.max(net.step * 1.5, (chain.length * net.step - distance(from, to)) / 2);
    lay(chain, [from, beside(from, to, (random() * 2 - 1) * slack), to]);
  }
  return knots;
}

/**
 * @param {Knot[][]} sketches
 * @param {Net} net
 * @param {number} count
 */
function clearest(sketches, net, count) {
  const judged = sketches.map((knots) => ({ knots, score: muddle(knots, net) }));
  return judged
    .sort((a, b) => a.score - b.score)
    .slice(0, count)
    .map(({ knots }) => knots);
}

/**
 * Smooth lines from field to field. A shortcut leaves and joins at a slant, as rails do.
 * @param {string[][]} chains
 * @param {(name: string) => Point} spot
 * @returns {Link[][]}
 */
function smooth(chains, spot) {
  /** @type {(chain: string[], index: number) => Point} */
  const course = (chain, index) =>
    heading(spot(chain[index - 1] ?? chain[index]), spot(chain[index + 1] ?? chain[index]));
  return chains.map((chain) => {
    const courses = chain.map((name, index) => {
      const onMain = chains[0].indexOf(name);
      return onMain < 0
        ? course(chain, index)
        : between(course(chain, index), course(chains[0], onMain), 0.3);
    });
    return chain.slice(1).map((to, index) => {
      const [a, b] = [spot(chain[index]), spot(to)];
      const reach = Math.min(distance(a, b) / 3, 70);
      const leaving = shifted(a, { x: courses[index].x * reach, y: courses[index].y * reach });
      const arriving = shifted(b, { x: -courses[index + 1].x * reach, y: -courses[index + 1].y * reach });
      return { from: chain[index], to, line: curve([a, leaving, arriving, b], 6) };
    });
  });
}

/**
 * The bow from one field to another that keeps clearest of the other fields and of earlier bows.
 * @param {Point} from
 * @param {Point} to
 * @param {Point[]} spots
 * @param {Point[][]} earlier
 * @param {Box[]} buildings
 * @param {Net} net
 */
function bow(from, to, spots, earlier, buildings, { size, width, height }) {
  const others = spots.filter((spot) => spot !== from && spot !== to);
  /** @type {(point: Point, obstacles: Point[], reach: number) => number} */
  const crowding = (point, obstacles, reach) =>
    obstacles.reduce((sum, obstacle) => sum + Math.max(0, 1 - distance(point, obstacle) / reach), 0);
  const taken = earlier.flat();
  /** @param {Point[]} line */
  const crossings = (line) => earlier.filter((other) => linesCross(line, other)).length;
  const roofs = buildings.filter((box) => !holds(box, to));
  const inside = grown({ x: 0, y: 0, width, height }, -16);
  /** @param {Point} point */
  const astray = (point) => !holds(inside, point) || roofs.some((box) => holds(box, point));
  const offsets = [-2, -1.3, -0.7, -0.2, 0.2, 0.7, 1.3, 2].map((share) => share * size);
  const bows = offsets.flatMap((first) =>
    offsets.map((second) => {
      const middle = between(from, to, 0.5);
      const line = curve([from, beside(from, middle, first), beside(middle, to, second), to], 18);
      const trouble = line.reduce(
        (sum, point) =>
          sum +
          4 * crowding(point, others, size * 0.7) +
          crowding(point, taken, size / 4) +
          3 * +astray(point),
        0,
      );
      // Between neighbours, only a wide bow shows at all.
      const hidden = Math.max(0, 2 - lengthOf(line) / size) * 10;
      return {
        line,
        cost: trouble + hidden + 5 * crossings(line) + (lengthOf(line) + Math.abs(first - second) / 2) / size,
      };
    }),
  );
  return bows.reduce((best, next) => (next.cost < best.cost ? next : best)).line;
}

/**
 * @param {TrackPlan} plan
 * @returns {Track}
 */
export function layTrack(plan) {
  const { width, height, size } = plan;
  const names = [...new Set(plan.chains.flat())];
  const chains = plan.chains.map((chain) => chain.map((name) => names.indexOf(name)));
  const ends = plan.ends(height);
  const room = ends.reduce((area, end) => area - end.width * end.height, width * height);
  /** @type {Net} */
  const net = {
    links: chains.flatMap((chain) => chain.slice(1).map((to, index) => [chain[index], to])),
    bends: chains.flatMap((chain) => chain.slice(2).map((to, index) => [chain[index], chain[index + 1], to])),
    leaps: Object.entries(plan.leaps).map(([from, to]) => [names.indexOf(from), names.indexOf(to)]),
    width,
    height,
    size,
    step: clamp(Math.sqrt(room / names.length / 1.7), plan.step, plan.step * 1.8),
  };
  // The work grows with the square of the fields, so a long track gets fewer tries.
  const effort = Math.min(1, (40 / names.length) ** 2);
  const random = seeded(names.length);
  const sketches = Array.from({ length: 20 + 300 * effort }, () => sketch(chains, ends, net, random));
  const promising = clearest(sketches, net, 2 + 22 * effort);
  for (const knots of promising) relax(knots, net, 30);
  const [best] = clearest(promising, net, 1);
  relax(best, net, 90);
  if (!separate(best, net)) return layTrack({ ...plan, height: Math.round(height * 1.2) });

  const points = best.map(({ x, y }) => ({ x, y }));
  const spot = (/** @type {string} */ name) => points[names.indexOf(name)];
  /** @param {string[]} leap */
  const reach = ([from, to]) => distance(spot(from), spot(to));
  /** @type {Link[]} Short ones come first, as they have the least room to give way. */
  const leaps = [];
  for (const [from, to] of Object.entries(plan.leaps).sort((a, b) => reach(a) - reach(b))) {
    const recent = leaps.slice(-4).map(({ line }) => line);
    leaps.push({ from, to, line: bow(spot(from), spot(to), points, recent, ends, net) });
  }
  const spots = new Map(names.map((name) => [name, spot(name)]));
  return { height, ends, spots, chains: smooth(plan.chains, spot), leaps };
}
