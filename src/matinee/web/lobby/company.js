// The company at a running game: who is there, their talk, inviting more, and the dice.

import { button } from "../lib/controls.js";
import { confirmed, openDialog } from "../lib/dialog.js";
import { fill, html } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { play } from "../lib/sound.js";
import { toast } from "../lib/toast.js";
import { chatPanel, speaker } from "./chat.js";
import { openSeatLink, sharedScreenSwitch } from "./devices.js";
import { diceExplained } from "./dice.js";
import { invitePanel } from "./invite.js";
import { roster } from "./roster.js";

/** @typedef {import("../lib/connection.js").Connection} Connection */
/** @typedef {"people" | "chat" | "invite" | "dice"} Page */

/** Long enough for a reload or a short gap in the Wi-Fi to pass without remark. */
const ABSENCE_MS = 20_000;
const LONGEST_PREVIEW = 120;

/**
 * @param {Connection} connection
 * @param {number} seat
 */
function seatActions(connection, seat) {
  const { seats, mine, over } = connection.snapshot;
  const { name, player, connected, stand_in } = seats[seat];
  const standIn = (/** @type {boolean} */ on) => connection.post("stand-in", { seat, on });
  if (player !== "human" || !mine.length) return null;
  if (mine.includes(seat)) {
    const label = t(stand_in ? "company.take_back" : "company.rest");
    return [
      !over && button(label, () => standIn(!stand_in), { kind: stand_in ? "primary" : "" }),
      button(t("devices.move"), () => openSeatLink(connection, seat), { kind: "icon-only", icon: "link" }),
    ];
  }
  if (over || connected || stand_in) return null;
  const yes = t("company.stand_in");
  const question = { title: yes, text: t("company.stand_in_text", { name }), yes };
  return button(yes, async () => (await confirmed(question)) && standIn(true));
}

/**
 * Says once, for each person, that the game need not wait for them.
 * @param {Connection} connection
 * @returns {() => void} Stops it.
 */
function remarkOnAbsence(connection) {
  const remarked = new Set();
  let timer = 0;
  function watch() {
    clearTimeout(timer);
    const { seats, mine, waiting_for } = connection.snapshot;
    const absent = waiting_for.find((seat) => {
      const { player, connected, stand_in } = seats[seat];
      return player === "human" && !connected && !stand_in && !remarked.has(seat);
    });
    if (absent === undefined || !mine.length) return;
    timer = setTimeout(() => {
      remarked.add(absent);
      toast(t("company.absent", { name: seats[absent].name }));
    }, ABSENCE_MS);
  }
  connection.on("table", watch);
  watch();
  return () => clearTimeout(timer);
}

/**
 * The dialog covers the board, so it says when the game waits for its reader.
 * @param {Connection} connection
 * @param {() => void} goBack
 */
function callToBoard(connection, goBack) {
  const call = button(t("company.your_move"), goBack, { kind: "primary", icon: "bell" });
  function show() {
    const { decision, window } = connection.snapshot;
    call.hidden = !decision && !window?.unanswered.length;
  }
  connection.on("table", show);
  show();
  return call;
}

/**
 * @param {Connection} connection
 * @returns {{button: HTMLElement, close: () => void}} The button opens the dialog, and counts unread messages.
 */
export function mountCompany(connection) {
  const people = roster(connection, (seat) => seatActions(connection, seat));
  const chat = chatPanel(connection);
  /** @type {Record<Page, () => import("../lib/dom.js").Child>} */
  const pages = {
    people: () => people,
    chat: () => chat,
    invite: () => [
      html("p", {}, t("company.invite_text")),
      invitePanel(`#/table/${connection.id}`, t("invite.link")),
      sharedScreenSwitch(connection),
    ],
    dice: () => diceExplained(connection),
  };
  const names = /** @type {Page[]} */ (Object.keys(pages));
  const tabs = names.map((name) => button(t(`company.page.${name}`), () => turnTo(name)));
  const sheet = html("div", { class: "company-page stack" });
  const call = callToBoard(connection, () => sheet.closest("dialog")?.close());
  const badge = html("span", { class: "unread", "aria-hidden": "true", hidden: true });
  const opener = button(t("company.title"), open, { kind: "icon-only company-button", icon: "chat" });
  opener.append(badge);
  /** @type {Page} */
  let page = "people";
  let unread = 0;

  /** @param {number} count */
  function setUnread(count) {
    unread = count;
    badge.hidden = !count;
    badge.textContent = count > 9 ? "9+" : `${count}`;
    opener.ariaLabel = count ? t("company.unread", { count }) : t("company.title");
  }

  /** @param {Page} name */
  function turnTo(name) {
    page = name;
    for (const [index, tab] of tabs.entries()) tab.ariaPressed = `${names[index] === name}`;
    fill(sheet, pages[name]());
    if (name === "chat") setUnread(0);
  }

  function open() {
    turnTo(unread ? "chat" : page);
    const content = [call, html("div", { class: "company-tabs" }, tabs), sheet];
    openDialog({ title: t("company.title"), content }).classList.add("company");
  }

  connection.on("chat", (messages) => {
    const news = messages.filter(({ seat }) => seat === null || !connection.snapshot.mine.includes(seat));
    if (!news.length || chat.isConnected) return;
    setUnread(unread + news.length);
    const latest = news[news.length - 1];
    const cut = latest.text.length > LONGEST_PREVIEW;
    toast(`${speaker(latest)}: ${latest.text.slice(0, LONGEST_PREVIEW)}${cut ? "…" : ""}`);
    play("chat");
  });

  return { button: opener, close: remarkOnAbsence(connection) };
}
