// The part of the set-up that takes a board file of one's own.

import { ApiError, request } from "../lib/api.js";
import { button, fileButton } from "../lib/controls.js";
import { fill, html } from "../lib/dom.js";
import { t } from "../lib/i18n.js";

/**
 * @param {import("./plan.js").Plan} plan
 * @param {import("../lib/catalogue.js").GameEntry} entry
 * @param {() => void} changed
 * @returns {import("./options.js").Fold}
 */
export function boardOptions(plan, entry, changed) {
  const refusal = html("div", { role: "alert" });

  /** @param {File} file */
  async function use(file) {
    try {
      const { game, ...board } = await request("POST", "boards/check", { body: file });
      if (game !== entry.name)
        throw new ApiError(422, { code: "setup.board_other_game", details: { game: t(`${game}.title`) } });
      plan.board = board;
      changed();
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      const heading = html("strong", {}, t("setup.board_refused", { file: file.name }));
      fill(refusal, html("p", { class: "notice bad" }, heading, "\n", error.message));
    }
  }

  function useOurs() {
    plan.board = null;
    changed();
  }

  const { board } = plan;
  const accepted =
    board &&
    html(
      "p",
      { class: "notice good" },
      t("setup.board_accepted", { name: board.name, most: board.max_players }),
    );
  return {
    gist: board?.name ?? t("setup.board_ours"),
    content: [
      html("p", { class: "muted" }, t("setup.board_text", { game: entry.name })),
      html(
        "div",
        { class: "row" },
        fileButton(t("setup.board_choose"), use, ".toml"),
        board && button(t("setup.board_reset"), useOurs),
      ),
      refusal,
      accepted,
      ...(board?.warnings ?? []).map((warning) => html("p", { class: "notice", lang: "en" }, warning)),
    ],
  };
}
