import { middleOf } from "../lib/boxes.js";
import { html } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { icon } from "../lib/icons.js";

/** @typedef {import("../lib/types.js").Box} Box */

/** @type {Record<string, (point: {x: number, y: number}, view: Box) => number>} How far beyond each edge. */
const EDGES = {
  left: ({ x }, view) => view.x - x,
  right: ({ x }, view) => x - view.x - view.width,
  up: ({ y }, view) => view.y - y,
  down: ({ y }, view) => y - view.y - view.height,
};

/** Arrows at the edges, towards choices that are out of view, and the arrow with which a lesson points. */
export class Signposts {
  /** @type {Box[]} */
  options = [];
  /** @type {Box | null} */
  advised = null;
  #pointer = html("div", { class: "table-pointer", hidden: true });
  #posts;
  #camera;

  /** @param {() => import("./camera.js").Camera} camera */
  constructor(camera) {
    this.#camera = camera;
    this.#posts = Object.keys(EDGES).map((edge) => {
      const onclick = () => camera().reveal(this.#beyond(edge)[0]);
      const label = t(`table.more.${edge}`);
      const attributes = {
        class: `table-signpost ${edge}`,
        "aria-label": label,
        tabindex: -1,
        hidden: true,
        onclick,
      };
      return { edge, post: html("button", attributes, icon("forward")) };
    });
    this.elements = [this.#pointer, ...this.#posts.map(({ post }) => post)];
  }

  place() {
    for (const { edge, post } of this.#posts) post.hidden = this.#beyond(edge).length === 0;
    this.#pointer.hidden = !this.advised;
    if (!this.advised) return;
    const { x, y } = this.#camera().project({ x: middleOf(this.advised).x, y: this.advised.y });
    Object.assign(this.#pointer.style, { left: `${x}px`, top: `${y}px` });
  }

  /**
   * The options beyond an edge, nearest first.
   * @param {string} edge
   */
  #beyond(edge) {
    const { visible } = this.#camera();
    const overshoot = (/** @type {Box} */ box) => EDGES[edge](middleOf(box), visible);
    return this.options.filter((box) => overshoot(box) > 0).sort((a, b) => overshoot(a) - overshoot(b));
  }
}
