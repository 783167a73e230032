import { html, useStyles } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { raceChart } from "./chart.js";
import { raceInWords, standings } from "./race.js";

await useStyles(new URL("story.css", import.meta.url));

/**
 * How a game went: the race as a chart and in words, then what the game itself has to tell.
 * @param {import("../lib/types.js").Step[]} steps
 * @param {import("../lib/types.js").Scene} scene
 * @param {import("../lib/types.js").GameModule} game
 */
export function storyOf(steps, scene, game) {
  const hasBegun = steps.some(({ events }) => events.some(({ type }) => type === "move"));
  if (!hasBegun) return html("p", { class: "story" }, t("review.story.empty"));
  const rounds = standings(steps);
  const race = raceInWords(rounds, scene.players, scene.view.ranking[0]).join(" ");
  const sentences = [race, ...game.story(steps, scene)].map((sentence) => html("li", {}, sentence));
  return html("div", { class: "story stack" }, raceChart(rounds, scene.players), html("ul", {}, sentences));
}
