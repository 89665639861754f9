// How long to wait before saying `done` for a player who has nothing else to say.

/** @import {Game} from "../api/types.js" */
import { serverNow } from "../api/client.js";
import { recall, remember } from "../api/storage.js";
import { still } from "./motion.js";

const AMONG_BOTS_MS = 800;
/** Stand-ins, until the player's own times have pushed them out. */
const USUAL_MS = [1100, 1400, 1700, 2000, 2400, 2900, 3600, 4800];
const LONGEST_MS = 10_000;

/** @returns {number[]} */
const times = () => recall("pauses") ?? USUAL_MS;

/** @param {number} ms How long the player took to say `done` while holding a card to throw in. */
export function learnPause(ms) {
  if (ms < LONGEST_MS) remember("pauses", [...times(), Math.round(ms)].slice(-12));
}

/**
 * Among people it is one of the player's own times, so that it says nothing of the hand.
 * @param {Game} game
 */
export function donePause({ seats, deadline }) {
  if (seats.filter((seat) => seat.player_id).length < 2) return still() ? 0 : AMONG_BOTS_MS;
  const own = times();
  const ms = own[Math.floor(Math.random() * own.length)] * (0.8 + 0.4 * Math.random());
  const left = deadline ? Date.parse(deadline) - serverNow() : Infinity;
  return Math.min(ms, left * (0.5 + 0.3 * Math.random()));
}
