import { linkButton } from "./controls.js";
import { fill, html } from "./dom.js";
import { t } from "./i18n.js";
import { setTitle } from "./title.js";

/**
 * Frames a screen with the curtains, a heading and the way back to the foyer.
 * @param {HTMLElement} root
 * @param {string} title
 * @param {import("./dom.js").Child[]} content
 */
export function showInHouse(root, title, ...content) {
  setTitle(title);
  const back = linkButton(t("app.to_foyer"), "#/", { kind: "icon-only", icon: "back" });
  fill(
    root,
    html(
      "div",
      { class: "house" },
      html("header", { class: "house-bar" }, back, html("h1", {}, title)),
      html("div", { class: "house-body stack" }, ...content),
    ),
  );
}

/** Opens the screen of the present address afresh. */
export function showAgain() {
  dispatchEvent(new HashChangeEvent("hashchange"));
}
