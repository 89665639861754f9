// The players and the state of a game, in words.

/** @import {Game, Result} from "../api/types.js" */
import { language, t } from "../ui/language.js";

const LONGEST_NAME = 24;

/**
 * Namesakes, as bots usually are, get numbers.
 * @param {Game} game
 * @param {number} seat
 */
export function seatName({ seats }, seat) {
  const { name, type } = seats[seat];
  if (name === null) return type === "open" ? t("Open seat") : t("Former player");
  const letters = [...name];
  const short =
    letters.length > LONGEST_NAME ? `${letters.slice(0, LONGEST_NAME - 1).join("")}…` : name;
  const namesakes = seats.filter((other) => other.name === name);
  return namesakes.length > 1 ? `${short} ${namesakes.indexOf(seats[seat]) + 1}` : short;
}

/** @param {string[]} names */
export const listed = (names) =>
  new Intl.ListFormat(language() === "en" ? "en-GB" : language()).format(names);

/**
 * @param {Game} game
 * @param {Result} result
 */
export function verdict(game, { durak, drawn }) {
  const mine = game.you?.seat;
  if (durak === mine) return t("You are the durak");
  if (durak !== null) return t("{name} is the durak", { name: seatName(game, durak) });
  const names = drawn.map((seat) => (seat === mine ? t("you") : seatName(game, seat)));
  return t("A draw between {names}", { names: listed(names) });
}

/**
 * What the game is waiting for.
 * @param {Game} game
 */
export function situation(game) {
  const { you, turn, phase, defender } = game;
  if (turn === null || defender === null) return "";
  if (!you?.to_act) return t("Waiting for {name}", { name: seatName(game, turn) });
  const name = seatName(game, defender);
  const canPlay = you.playable_cards.length > 0;
  if (phase === "attack") return t("Your turn: attack {name}", { name });
  if (phase === "defend") {
    const canPass = you.legal_moves.some(({ type }) => type === "pass");
    if (canPass) return t("Your turn: defend, pass or take");
    return canPlay ? t("Your turn: defend or take") : t("Your turn: you can only take");
  }
  if (!canPlay) return t("Nothing to throw in");
  return phase === "taking"
    ? t("{name} takes. Throw in more?", { name })
    : t("Your turn: throw in more?");
}
