/**
 * Keeps the focus where play goes on. It is never taken from a dialog, the toolbar or the log.
 * @param {{board: HTMLElement, prompt: HTMLElement, buttons: HTMLElement, hand?: HTMLElement}} places
 * @returns {(occasion: string | null, onBoard: boolean) => void} To be called after every change, with a name for
 *   what is being decided, if anything is.
 */
export function focusKeeper({ board, prompt, buttons, hand }) {
  /** @type {string | null} */
  let lastOccasion = null;
  return (occasion, onBoard) => {
    const focused = document.activeElement;
    const isNew = occasion !== null && occasion !== lastOccasion;
    lastOccasion = occasion;
    if (document.querySelector("dialog[open]")) return;
    const isLost = !focused || focused.matches("body, main");
    const isInPlay = [board, prompt, buttons, hand].some((place) => place?.contains(focused));
    if (!isLost && !(isNew && isInPlay)) return;
    const candidates = [
      buttons.querySelector(".advised"),
      hand?.querySelector(".advised"),
      onBoard && board,
      buttons.querySelector(".primary"),
      hand?.querySelector(".playable"),
      buttons.lastElementChild,
    ];
    const next = (occasion !== null && candidates.find(Boolean)) || prompt;
    /** @type {HTMLElement} */ (next).focus({ preventScroll: true });
  };
}
