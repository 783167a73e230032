// The slider, its buttons and their keys.

import { html } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { icon } from "../lib/icons.js";

/** @typedef {import("./moments.js").Moment} Moment */

export class Transport {
  position = 0;
  /** @type {Moment[]} */
  #moments = [];
  #slider = html("input", { type: "range", min: 0, max: 0, "aria-label": t("review.slider") });
  #go;
  #buttons;

  /** @param {(position: number) => void} go Asked for every position that the reader chooses. */
  constructor(go) {
    this.#go = go;
    this.#slider.addEventListener("input", () => go(this.#slider.valueAsNumber));
    this.#buttons = [
      this.#button("first", "skip", () => 0),
      this.#button("previous", "back", () => this.position - 1),
      this.#button("next", "forward", () => this.position + 1),
      this.#button("last", "skip", () => Infinity),
    ];
    this.element = html("div", { class: "review-transport" }, this.#slider, this.#buttons);
  }

  /**
   * @param {Moment[]} moments
   * @param {number} position
   */
  show(moments, position) {
    const last = moments.length - 1;
    this.#moments = moments;
    this.position = position;
    this.#slider.max = `${last}`;
    this.#slider.value = `${position}`;
    this.#slider.setAttribute("aria-valuetext", t("review.position", { position, last, round: moments[position].round }));
    // A button that is really disabled would drop the keyboard's focus.
    this.#buttons.forEach((button, index) => {
      button.setAttribute("aria-disabled", `${position === (index < 2 ? 0 : last)}`);
    });
  }

  /** @param {KeyboardEvent} event From anywhere on the page. */
  press(event) {
    if (event.altKey || event.ctrlKey || event.metaKey || document.querySelector("dialog[open]")) return;
    const { round } = this.#moments[this.position];
    const startOf = (/** @type {number} */ wanted) => this.#moments.findIndex((moment) => moment.round >= wanted);
    /** @type {Record<string, number | undefined>} */
    const targets = {
      ArrowLeft: this.position - 1,
      ArrowRight: this.position + 1,
      Home: 0,
      End: Infinity,
      PageUp: startOf(startOf(round) < this.position ? round : round - 1),
      PageDown: startOf(round + 1) < 0 ? Infinity : startOf(round + 1),
    };
    const target = targets[event.key];
    if (target === undefined) return;
    event.preventDefault();
    this.#seek(target);
  }

  /** @param {number} wanted */
  #seek(wanted) {
    const position = Math.max(0, Math.min(this.#moments.length - 1, wanted));
    if (position !== this.position) this.#go(position);
  }

  /**
   * @param {string} name
   * @param {import("../lib/icons.js").IconName} sign
   * @param {() => number} target
   */
  #button(name, sign, target) {
    const label = t(`review.${name}`);
    const look = { class: `button icon-only review-${name}`, "aria-label": label, title: label };
    return html("button", { type: "button", ...look, onclick: () => this.#seek(target()) }, icon(sign));
  }
}
