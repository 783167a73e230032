import { mountReview } from "../review/index.js";

/** @type {import("../main.js").Screen["open"]} */
export function open(root, { name }) {
  return mountReview(root, name);
}
