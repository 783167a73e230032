/** @typedef {import("./types.js").Box} Box */

/** @param {Box} box */
export function middleOf({ x, y, width, height }) {
  return { x: x + width / 2, y: y + height / 2 };
}

/**
 * The smallest box that holds them all, with a margin.
 * @param {Box[]} boxes
 * @param {number} [margin]
 * @returns {Box}
 */
export function enclosing(boxes, margin = 0) {
  const x = Math.min(...boxes.map((box) => box.x)) - margin;
  const y = Math.min(...boxes.map((box) => box.y)) - margin;
  const right = Math.max(...boxes.map((box) => box.x + box.width)) + margin;
  const bottom = Math.max(...boxes.map((box) => box.y + box.height)) + margin;
  return { x, y, width: right - x, height: bottom - y };
}

/**
 * @param {Box} outer
 * @param {Box} inner
 */
export function contains(outer, inner) {
  return (
    inner.x >= outer.x &&
    inner.y >= outer.y &&
    inner.x + inner.width <= outer.x + outer.width &&
    inner.y + inner.height <= outer.y + outer.height
  );
}

/**
 * The distance between the middles of the two closest boxes.
 * @param {Box[]} boxes
 */
export function smallestGap(boxes) {
  const middles = boxes.map(middleOf);
  const gaps = middles.flatMap((a, index) =>
    middles.slice(0, index).map((b) => Math.hypot(a.x - b.x, a.y - b.y)),
  );
  return gaps.reduce((least, gap) => Math.min(least, gap), Number.POSITIVE_INFINITY);
}
