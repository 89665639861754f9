// The table by keyboard: shortcuts, and where the focus goes when its control has gone.

/** @import {Board} from "./board.js" */

const NEXT = ["[data-hinted][data-legal]", "[data-legal]", ".actions button", ".hand"];

/**
 * A played card or a pressed button vanishes. Bring the keyboard to the next thing to do.
 * @param {Board} board
 * @param {boolean} myTurn
 */
export function keepFocus(board, myTurn) {
  const focused = document.activeElement;
  const idleCard = myTurn && focused?.matches("[data-card]:not([data-legal])");
  const lost = idleCard || focused?.matches("body, main, .hand");
  if (board.hand.element.hasAttribute("data-deaf")) return;
  if (!lost || !navigator.userActivation?.hasBeenActive) return;
  const next = NEXT.map((selector) => board.element.querySelector(selector)).find(Boolean);
  /** @type {HTMLElement | undefined} */ (next)?.focus({ preventScroll: true });
}

/**
 * Call `onKey` for each plain key, wherever the focus is, unless a dialog or a field has it.
 * @param {(event: KeyboardEvent) => unknown} onKey Returns true if it used the key.
 * @param {AbortSignal} signal
 */
export function listenToKeys(onKey, signal) {
  /** @param {KeyboardEvent} event */
  function listener(event) {
    const busy = document.querySelector("dialog[open], input:focus, select:focus");
    if (busy || event.ctrlKey || event.metaKey || event.altKey) return;
    if (onKey(event)) event.preventDefault();
  }
  document.addEventListener("keydown", listener, { signal });
}

/**
 * @param {Board} board
 * @param {() => void} putBack
 * @param {AbortSignal} signal
 */
export function playByKeys(board, putBack, signal) {
  listenToKeys(({ key, code, repeat }) => {
    if (board.hand.walk(key)) return true;
    // A held Enter would play card after card as the focus moves on.
    if (repeat) return key === "Enter";
    if (key === "Escape") return putBack();
    const presses = key === "Enter" || key === " ";
    if ((presses ? document.activeElement : board.actions)?.closest("[data-deaf]")) return presses;
    // On a Cyrillic layout, the key's place stands in for its letter.
    const letter = /^[a-z]$/i.test(key) ? key.toUpperCase() : code.replace("Key", "");
    const offered = [...board.actions.querySelectorAll("button")];
    return offered.find((each) => each.getAttribute("aria-keyshortcuts") === letter)?.click();
  }, signal);
}
