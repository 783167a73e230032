import { svg } from "../../lib/dom.js";
import { grown } from "../layout/geometry.js";
import { drawBridge, drawRock, drawSky } from "./gorge.js";
import { drawHall } from "./hall.js";
import { drawJungle, drawWay } from "./jungle.js";
import { drawMine } from "./mine.js";

/**
 * Everything that never moves. It reaches far beyond the board, so that no shape of window shows an edge.
 * @param {import("../layout/plan.js").Plan} plan
 * @param {import("../../lib/types.js").BoardData} board
 * @param {import("../../lib/types.js").Player[]} players
 */
export function drawScenery(plan, board, players) {
  const world = grown(plan.bounds, Math.max(plan.bounds.width, plan.bounds.height));
  return svg(
    "g",
    { "pointer-events": "none" },
    drawSky(plan, world),
    drawRock(plan, world),
    drawJungle(plan, world),
    drawMine(plan, board),
    drawBridge(plan),
    drawHall(plan.hall),
    players.map(({ colour }, seat) => drawWay(plan, seat, colour)),
  );
}
