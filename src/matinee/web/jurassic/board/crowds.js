// How pieces share a space, so that each one's head and emblem stay in sight.

/** @typedef {{x: number, y: number, scale: number}} Spot Where a piece's feet are, from the space's centre. */

/**
 * @param {number} count
 * @param {{y: number, gap: number, scale: number, shift?: number}} manner
 * @returns {Spot[]}
 */
function row(count, { y, gap, scale, shift = 0 }) {
  return Array.from({ length: count }, (_, index) => ({
    x: shift + gap * (index - (count - 1) / 2),
    y,
    scale,
  }));
}

/**
 * @param {number} count
 * @param {number} backY
 * @param {number} scale
 */
function twoRows(count, backY, scale) {
  const back = Math.ceil(count / 2);
  const gap = 45 * scale;
  const shift = count % 2 ? 0 : gap / 5;
  return [
    ...row(back, { y: backY, gap, scale, shift: -shift }),
    ...row(count - back, { y: backY + 60 * scale, gap, scale, shift }),
  ];
}

/**
 * @param {number} count
 * @param {boolean} inFront A dinosaur or a shed needs the back of the space.
 * @returns {Spot[]}
 */
export function pawnSpots(count, inFront) {
  if (inFront) {
    if (count === 1) return [{ x: 22, y: 43, scale: 0.9 }];
    return count <= 4
      ? row(count, { y: 44, gap: 48 - 5.5 * count, scale: 0.98 - 0.095 * count })
      : twoRows(count, 26, 0.55);
  }
  if (count <= 2) return row(count, { y: 34, gap: 44, scale: count === 1 ? 1.12 : 0.95 });
  return twoRows(count, 4, count <= 4 ? 0.8 : count <= 6 ? 0.7 : 0.62);
}

/**
 * @param {number} count More than one only in a pen.
 * @param {number} pawns
 * @returns {Spot[]}
 */
export function dinosaurSpots(count, pawns) {
  if (pawns > 4) return [{ x: 0, y: -8, scale: 0.72 }];
  if (pawns) return [{ x: pawns > 1 ? 0 : -14, y: pawns > 1 ? 6 : 18, scale: 0.82 }];
  if (count === 1) return [{ x: 0, y: 35, scale: 0.92 }];
  if (count === 2) return [-1, 1].map((side) => ({ x: -15 * side, y: 20 + 16 * side, scale: 0.64 }));
  return [{ x: 0, y: -6, scale: 0.55 }, ...row(count - 1, { y: 30, gap: 46, scale: 0.55 })];
}
