import { prefersStillness } from "../lib/motion.js";
import { play } from "../lib/sound.js";
import { SPEEDS, settings } from "./settings.js";

/** A bot's turn that has lasted this long at the normal speed shows the rest of itself briskly. */
const LEISURE_MS = 1250;
const BRISK = 0.5;

/** How long things take on show, given the speed, a skip, and any deadline that is running. */
export class Tempo {
  /** Nothing takes any time while this is set. */
  cutting = false;
  #context;
  #wake = () => {};
  #briskFrom = Number.POSITIVE_INFINITY;

  /** @param {import("./context.js").Context} context */
  constructor(context) {
    this.#context = context;
  }

  get #scale() {
    const { window, clock, mine } = this.#context.snapshot;
    if (this.cutting || document.hidden || this.#context.signal.aborted) return 0;
    const pressed =
      (window?.unanswered.length && window.ends_in !== null) || (clock && mine.includes(clock.seat));
    if (pressed) return SPEEDS.fast;
    return SPEEDS[settings().speed] * (performance.now() > this.#briskFrom ? BRISK : 1);
  }

  /** @param {number} seat */
  beginTurn(seat) {
    const { snapshot, lesson } = this.#context;
    const isHurried = snapshot.seats[seat].player !== "human" && !lesson && settings().speed !== "slow";
    this.#briskFrom = isHurried ? performance.now() + LEISURE_MS : Number.POSITIVE_INFINITY;
  }

  /** @param {number} milliseconds Of movement at the normal speed. */
  time = (milliseconds) => (prefersStillness() ? 0 : milliseconds * this.#scale);

  /** @param {string} name */
  sound = (name) => {
    if (this.#scale > 0) play(name);
  };

  /**
   * Leaves time to read. Whoever wants neither movement nor slowness gets no waits at all.
   * @param {number} milliseconds At the normal speed.
   * @returns {Promise<void>}
   */
  async hold(milliseconds) {
    const wait = prefersStillness() && settings().speed === "fast" ? 0 : milliseconds * this.#scale;
    if (wait <= 0) return;
    await new Promise((resolve) => {
      this.#wake = () => resolve(null);
      setTimeout(resolve, wait);
    });
  }

  cut() {
    this.cutting = true;
    this.#wake();
  }
}
