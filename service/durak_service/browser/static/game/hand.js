// My hand: a button for each card, in as many rows as the screen needs.

import { cardName } from "../ui/card-names.js";
import { cardFace } from "../ui/cards.js";
import { arrange, h, set, styled } from "../ui/dom.js";
import { t } from "../ui/language.js";

/** The share of a card's width that must show for its corner to be read and hit. */
const LEAST_SHOWN = 0.42;
/** The height that a row shows, in cards' widths. */
const ROW = 0.84;
const MOST_OF_SCREEN = 0.24;
const MARGIN = 14;

/** @typedef {{playable: string[], selected: string[], hinted: string[]}} Marks */

/** @param {AbortSignal} signal */
export function createHand(signal) {
  const element = h("div", {
    class: "hand",
    role: "group",
    "aria-label": t("Your hand"),
    tabindex: -1,
  });
  /** @type {Map<string, HTMLButtonElement>} */
  let buttons = new Map();
  /** @type {string | null} */
  let trumps = null;

  function layOut() {
    element.style.removeProperty("--most");
    const usual = element.querySelector("span")?.offsetWidth;
    if (!usual) return;
    // More rows make smaller cards, so that the table and the buttons stay on the screen.
    let [rows, width] = [0, usual];
    const room = element.clientWidth - 2 * MARGIN;
    do {
      width = Math.min(usual, (innerHeight * MOST_OF_SCREEN) / (++rows * ROW + 1.4 - ROW));
    } while (
      rows * (1 + Math.floor((room - width) / (width * LEAST_SHOWN))) < buttons.size &&
      rows < 9
    );
    const columns = Math.ceil(buttons.size / rows);
    set(styled(element, { most: Math.floor(width) }), { "data-rows": rows > 1 && rows });
    styled(element, { overlapped: columns - 1 });
    [...buttons.values()].forEach((button, index) => {
      // From -1 to 1 along a single row, which is fanned.
      styled(button, { bend: rows > 1 ? 0 : (2 * index - columns + 1) / Math.max(columns, 6) });
    });
  }

  /** @param {string} card */
  function newButton(card) {
    const face = set(cardFace(card), { "aria-hidden": "true" });
    const button = h("button", { type: "button", "data-card": card }, face);
    button.onclick = () => hand.onPick(card);
    return button;
  }

  addEventListener("resize", layOut, { signal });

  const hand = {
    element,
    /** @type {(card: string) => void} */
    onPick: () => {},

    /**
     * @param {string[]} cards
     * @param {string | null} trumpSuit
     */
    draw(cards, trumpSuit) {
      trumps = trumpSuit;
      buttons = new Map(cards.map((card) => [card, buttons.get(card) ?? newButton(card)]));
      arrange(element, [...buttons.values()]);
      hand.mark({ playable: [], selected: [], hinted: [] });
      layOut();
    },

    /** @param {string} card */
    focus: (card) => buttons.get(card)?.focus(),

    /**
     * Move the focus along the hand, and say whether this key does that.
     * @param {string} key
     */
    walk(key) {
      const all = [...buttons.values()];
      const here = all.findIndex((button) => button === document.activeElement);
      const next = { ArrowLeft: Math.max(here, 0) - 1, ArrowRight: here + 1, Home: 0, End: -1 }[
        key
      ];
      if (next !== undefined) all.at(next % all.length)?.focus();
      return next !== undefined;
    },

    /** @param {Marks} marks */
    mark({ playable, selected, hinted }) {
      // Tab stops at the playable cards, or else at the first. The arrows reach them all.
      const stops = playable.length ? playable : [...buttons.keys()].slice(0, 1);
      for (const [card, button] of buttons) {
        const [legal, advised] = [playable.includes(card), hinted.includes(card)];
        set(button, {
          "aria-label": [
            cardName(card),
            card[1] === trumps && t("trump"),
            advised && t("suggested"),
          ]
            .filter(Boolean)
            .join(", "),
          "aria-disabled": !legal && "true",
          "aria-pressed": selected.length > 0 && legal && String(selected.includes(card)),
          "data-legal": legal,
          "data-hinted": advised,
          tabindex: stops.includes(card) ? 0 : -1,
        });
      }
    },
  };
  return hand;
}
