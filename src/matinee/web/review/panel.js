import { html } from "../lib/dom.js";

/**
 * @param {string} title
 * @param {import("../lib/dom.js").Child[]} content
 */
export function panel(title, ...content) {
  return html("section", { class: "panel paper stack" }, html("h2", {}, title), ...content);
}
