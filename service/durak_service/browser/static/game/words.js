// The game in sentences.

/** @import {Game, GameEvent, Result} from "../api/types.js" */
import { SUIT_NAMES, cardSign } from "../ui/cards.js";

const LONGEST_NAME = 24;
const LIST = new Intl.ListFormat("en-GB");

/** @param {number} count */
export const cardCount = (count) => (count === 1 ? "1 card" : `${count} cards`);

/**
 * Namesakes, as bots usually are, get numbers.
 * @param {Game} game
 * @param {number} seat
 */
export function seatName({ seats }, seat) {
  const { name, type } = seats[seat];
  if (name === null) return type === "open" ? "Open seat" : "Former player";
  const letters = [...name];
  const short =
    letters.length > LONGEST_NAME ? `${letters.slice(0, LONGEST_NAME - 1).join("")}…` : name;
  const namesakes = seats.filter((other) => other.name === name);
  return namesakes.length > 1 ? `${short} ${namesakes.indexOf(seats[seat]) + 1}` : short;
}

/**
 * @param {Game} game
 * @param {number} seat
 */
const whom = (game, seat) => (seat === game.you?.seat ? "you" : seatName(game, seat));

/**
 * "You take", "Ivan takes".
 * @param {Game} game
 * @param {number} seat
 * @param {string} mine
 * @param {string} theirs
 */
const does = (game, seat, mine, theirs = `${mine}s`) =>
  seat === game.you?.seat ? `You ${mine}` : `${seatName(game, seat)} ${theirs}`;

/**
 * @param {Game} game
 * @param {Result} result
 */
export function verdict(game, { durak, drawn }) {
  if (durak !== null) return `${does(game, durak, "are", "is")} the durak`;
  return `A draw between ${LIST.format(drawn.map((seat) => whom(game, seat)))}`;
}

/**
 * A line for the log, or nothing for an event that needs none.
 * @param {Game} game
 * @param {GameEvent} event
 */
export function narrate(game, event) {
  /** @param {string[]} cards */
  const signs = (...cards) => cards.map(cardSign).join(" ");
  /** @type {(mine: string, theirs?: string) => string} */
  const who = (mine, theirs) => ("seat" in event ? does(game, event.seat, mine, theirs) : "");
  switch (event.type) {
    case "started":
      return `Trumps are ${SUIT_NAMES[event.trump_suit]}`;
    case "drew":
      return `${who("draw")} ${event.cards ? signs(...event.cards) : cardCount(event.count)}`;
    case "bout_started":
      return `${does(game, event.attacker, "attack")} ${whom(game, event.defender)}`;
    case "attack":
      return `${who("play")} ${signs(...event.cards)}`;
    case "defend":
      return `${who("beat")} ${signs(event.against)} with ${signs(event.card)}`;
    case "pass":
      return `${who("pass", "passes")} to ${whom(game, event.defender)} with ${signs(event.card)}`;
    case "swap_six":
      return `${who("swap")} ${signs(event.card)} for ${signs(event.gained)}`;
    case "take":
      return who("take");
    case "done":
      return `${who("are", "is")} done`;
    case "picked_up":
      return `${who("pick")} up ${signs(...event.cards)}`;
    case "discarded":
      return `${cardCount(event.cards.length)} are discarded`;
    case "safe":
      return `${who("are", "is")} safe`;
    case "timed_out":
      return `${who("run")} out of time`;
    case "resigned":
      return who("resign");
    case "finished":
      return verdict(game, event.result);
    default:
      return "";
  }
}

/**
 * What the game is waiting for.
 * @param {Game} game
 */
export function situation(game) {
  const { you, turn, phase, defender } = game;
  if (turn === null || defender === null) return "";
  if (!you?.to_act) return `Waiting for ${seatName(game, turn)}`;
  const canPlay = you.playable_cards.length > 0;
  if (phase === "attack") return `Your turn: attack ${whom(game, defender)}`;
  if (phase === "defend") {
    const canPass = you.legal_moves.some(({ type }) => type === "pass");
    if (canPass) return "Your turn: defend, pass or take";
    return canPlay ? "Your turn: defend or take" : "Your turn: you can only take";
  }
  if (!canPlay) return "Nothing to throw in";
  return phase === "taking"
    ? `${seatName(game, defender)} takes. Throw in more?`
    : "Your turn: throw in more?";
}
