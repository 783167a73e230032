import { html } from "../lib/dom.js";

const MOST_KEPT = 20;

/** Speaks to screen readers. Sentences are added, not replaced, so that quick ones queue and none is lost. */
export function announcer() {
  const element = html("div", { class: "table-speech visually-hidden", role: "log", "aria-live": "polite" });
  /** @param {string} text */
  function announce(text) {
    if (!text.trim()) return;
    element.append(html("p", {}, text));
    if (element.childElementCount > MOST_KEPT) element.firstElementChild?.remove();
  }
  return { element, announce };
}
