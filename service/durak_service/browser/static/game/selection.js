// Which of the legal moves a selection of cards can still become.

/** @import {Move} from "../api/types.js" */

/**
 * The moves that have a button of their own, and its key.
 * @type {Record<string, string>}
 */
export const KEYS = { take: "T", done: "D", swap_six: "S" };

/**
 * The cards to click for it.
 * @param {Move} move
 */
export const cardsOf = (move) => (move.type in KEYS ? [] : (move.cards ?? [move.card ?? ""]));

/**
 * The card plays that hold all of these cards.
 * @param {Move[]} moves
 * @param {string[]} cards
 */
export const playsWith = (moves, cards) =>
  moves.filter((move) => cards.length && cards.every((card) => cardsOf(move).includes(card)));

/**
 * The ways to defend or pass with the selected card.
 * @param {Move[]} moves
 * @param {string[]} selected
 */
export const answersWith = (moves, selected) =>
  playsWith(moves, selected).filter(({ type }) => type !== "attack");
