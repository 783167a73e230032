import { mountReview } from "../review/index.js";

/**
 * @param {HTMLElement} root
 * @param {import("../main.js").Params} params
 */
export function open(root, { name }) {
  return mountReview(root, name);
}
