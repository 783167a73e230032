// Finds things on a plan: where a piece stands on a field, and the line along which it gets there.

import { SEATS } from "../art/figures.js";
import { FIGURES, readField, readPiece, rides } from "../ids.js";
import { beside, boxAround, curve, distance, middleOf, shifted } from "../layout/geometry.js";

/** @typedef {import("../layout/geometry.js").Point} Point */
/** @typedef {import("../layout/places.js").Field} Field */
/** @typedef {import("../../lib/types.js").GameEvent} GameEvent */

/** Moves that leave the ground instead of following fields. */
const FLIGHTS = ["lava", "passage", "bump"];

export class Atlas {
  /** @param {import("../layout/plan.js").Plan} plan */
  constructor(plan) {
    this.plan = plan;
    const exits = plan.hall.tiles
      .filter(({ kind }) => kind === "exit")
      .map((tile) => ({ id: `temple:${tile.name}`, box: boxAround(tile, 76) }));
    /** @type {Map<string, Field>} */
    this.fields = new Map([...exits, ...plan.fields.toReversed()].map((field) => [field.id, field]));
  }

  /** @param {string} id */
  field(id) {
    return /** @type {Field} */ (this.fields.get(id));
  }

  /**
   * @param {string} piece
   * @param {string} id A field.
   * @returns {Point & {scale?: number}}
   */
  spot(piece, id) {
    const { kind, seat } = readPiece(piece);
    const figure = FIGURES.indexOf(kind);
    if (rides(piece, id)) {
      const car = this.spot(`car-${seat}`, id === "temple:exit" ? "mine:start" : id);
      return { ...SEATS[figure], ...shifted(car, SEATS[figure]) };
    }
    const { box, slot } = this.field(id);
    return slot?.(seat, figure) ?? middleOf(box);
  }

  /**
   * The line of each step of a move.
   * @param {GameEvent} move
   * @returns {Point[][]}
   */
  legs({ piece, path, why }) {
    return path.slice(1).map((/** @type {string} */ to, /** @type {number} */ index) => {
      const [a, b] = [this.spot(piece, path[index]), this.spot(piece, to)];
      if (FLIGHTS.includes(why) || rides(piece, to)) {
        const lift = Math.min(150, distance(a, b) * 0.4) * (a.x < b.x ? -1 : 1);
        return [a, ...curve([a, beside(a, b, lift), b], 12).slice(1, -1), b];
      }
      return [a, ...this.#bends(path[index], to, why === "danger"), b];
    });
  }

  /**
   * The points between two fields, on the path, the rails or the dotted line that joins them.
   * @param {string} fromId
   * @param {string} toId
   * @param {boolean} dotted
   */
  #bends(fromId, toId, dotted) {
    const [from, to] = [readField(fromId), readField(toId)];
    if (from.area !== "way" && from.area !== "mine") return [];
    const { way, ways, mine, mineBox } = this.plan;
    const [track, origin] = from.area === "way" ? [way, ways[from.seat]] : [mine, mineBox];
    const links = dotted ? track.leaps : track.chains.flat();
    /** @type {(a: string, b: string) => Point[] | undefined} */
    const find = (a, b) => links.find((link) => link.from === a && link.to === b)?.line;
    const line = find(from.name, to.name) ?? find(to.name, from.name)?.toReversed() ?? [];
    // A piece leaves a large place from its own slot, not from the middle.
    const [head, tail] = [fromId, toId].map((id) => (this.field(id).slot ? 4 : 1));
    return line.slice(head, -tail).map((point) => shifted(point, origin));
  }
}
