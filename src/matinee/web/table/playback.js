import { keep, recall } from "../lib/storage.js";

/** @typedef {import("../lib/types.js").Step} Step */
/** @typedef {{from: number, start: import("../lib/types.js").View, steps: Step[]}} Past */

/** A phone that wakes this many steps behind goes straight to the present. */
const LONGEST_BACKLOG = 150;

/** The server is done with the bots' moves at once; this shows them one after the other. */
export class Playback {
  /** @type {Step[]} */
  #steps = [];
  /** The number of the first of them in the whole game. */
  #offset = 0;
  #shown = 0;
  #mustJump = false;
  #skipping = false;
  #running = false;
  #context;
  #presenter;

  /**
   * @param {import("./context.js").Context} context
   * @param {import("./presenter.js").Presenter} presenter
   */
  constructor(context, presenter) {
    this.#context = context;
    this.#presenter = presenter;
  }

  /** All that has been shown. */
  get events() {
    return this.#steps.slice(0, this.#shown).flatMap((step) => step.events);
  }

  /**
   * A new game is shown from its first step, so that the deal and the bots who start are not missed.
   * @param {Past} past
   * @param {import("../lib/snapshot.js").TableUpdate[]} updates Those that came while it was fetched.
   */
  begin({ from, start, steps }, updates) {
    const { id, view } = this.#context.snapshot;
    const isNew = from === 0 && (view.round === 1 || this.#onlyBotsPlay) && recall("opened", "") !== id;
    keep("opened", id);
    [this.#offset, this.#steps] = [from, steps];
    for (const update of updates) this.#splice(update);
    this.#shown = isNew ? 0 : this.#steps.length;
    this.#presenter.jump(this.#steps.slice(0, this.#shown), isNew ? start : view);
    this.#run();
  }

  /**
   * @param {import("../lib/snapshot.js").TableUpdate} update
   * @returns {boolean} Whether it takes something back.
   */
  receive(update) {
    const isUndo = update.from < this.#offset + this.#steps.length;
    this.#splice(update);
    const farBehind = this.#steps.length - this.#shown > LONGEST_BACKLOG && !this.#onlyBotsPlay;
    if (isUndo || farBehind) this.#cut();
    this.#run();
    return isUndo;
  }

  /** Shows nothing more until a person is needed. */
  skip() {
    this.#skipping = true;
    this.#cut();
    this.#run();
  }

  get #onlyBotsPlay() {
    return this.#context.snapshot.seats.every(({ player }) => player !== "human");
  }

  get #needsPerson() {
    const { over, window, waiting_for, seats } = this.#context.snapshot;
    if (window) return window.unanswered.length > 0;
    return over || waiting_for.some((seat) => seats[seat].player === "human" && !seats[seat].stand_in);
  }

  /** @param {import("../lib/snapshot.js").TableUpdate} update */
  #splice({ from, steps }) {
    this.#offset = Math.min(this.#offset, from);
    this.#steps = [...this.#steps.slice(0, from - this.#offset), ...steps];
  }

  #cut() {
    this.#mustJump = true;
    this.#presenter.cut();
  }

  async #run() {
    const context = this.#context;
    if (this.#running) return context.refresh();
    this.#running = true;
    while (!context.signal.aborted && (this.#mustJump || this.#shown < this.#steps.length)) {
      context.caughtUp = false;
      if (this.#mustJump || this.#skipping) this.#jump();
      else await this.#presenter.show(this.#steps[this.#shown++]);
    }
    this.#running = false;
    if (this.#needsPerson) this.#skipping = false;
    context.caughtUp = true;
    context.view = context.snapshot.view;
    context.refresh();
  }

  #jump() {
    const missed = Math.max(0, this.#steps.length - this.#shown);
    this.#mustJump = false;
    this.#shown = this.#steps.length;
    this.#presenter.jump(this.#steps, this.#context.snapshot.view, missed);
  }
}
