import { html } from "../lib/dom.js";

/** @typedef {"plain" | "hint" | "surprise" | "refusal"} Tone */

/** A slip of paper over the board's edge, which explains something and takes no clicks. */
export class Note {
  element = html("p", { class: "table-note paper", hidden: true });
  #timer = 0;
  #isHigh;

  /** @param {(id: string) => boolean} isHigh Whether a field or piece is in the upper half of the view. */
  constructor(isHigh) {
    this.#isHigh = isHigh;
  }

  /**
   * A hint stays until it is hidden; the others leave when they have been read.
   * @param {string} text
   * @param {{tone?: Tone, near?: string}} [manner] It keeps clear of the field or piece `near`.
   */
  show(text, { tone = "plain", near } = {}) {
    clearTimeout(this.#timer);
    this.element.textContent = text;
    this.element.hidden = !text;
    Object.assign(this.element.dataset, { tone, edge: near && !this.#isHigh(near) ? "top" : "bottom" });
    const stay = tone === "surprise" ? 1200 + 40 * text.length : 5000 + 60 * text.length;
    if (text && tone !== "hint") this.#timer = setTimeout(() => this.hide(), stay);
  }

  /** @param {Tone} [tone] Only a note of this kind. */
  hide(tone) {
    if (!tone || this.element.dataset.tone === tone) this.show("");
  }
}
