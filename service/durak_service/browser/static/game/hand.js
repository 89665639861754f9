// My hand: a button for each card, in as many rows as the screen needs.

import { cardName } from "../ui/card-names.js";
import { cardFace } from "../ui/cards.js";
import { arrange, h, set, styled } from "../ui/dom.js";
import { t } from "../ui/language.js";

/** The share of a card's width that must show for its corner to be read and hit. */
const LEAST_SHOWN = 0.42;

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
    const width = element.querySelector("span")?.offsetWidth;
    if (!width) return;
    const fitting = Math.max(1, Math.floor((element.clientWidth - width) / (width * LEAST_SHOWN)));
    const rows = Math.ceil(buttons.size / fitting);
    const columns = Math.ceil(buttons.size / rows);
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

  element.onkeydown = (event) => {
    const all = [...buttons.values()];
    const here = all.findIndex((button) => button === event.target);
    const next = { ArrowLeft: Math.max(here, 0) - 1, ArrowRight: here + 1, Home: 0, End: -1 }[
      event.key
    ];
    if (next === undefined || event.altKey) return;
    event.preventDefault();
    all.at(next % all.length)?.focus();
  };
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
