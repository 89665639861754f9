// What every screen is given, and the addresses of the screens.

/** @import {Client} from "../api/client.js" */
/** @import {Game, Player, Rulebook, Update} from "../api/types.js" */
/** @import {Child} from "./dom.js" */
import { byId, fill, h } from "./dom.js";
import { t } from "./language.js";

/**
 * @typedef {object} Page
 * @property {Client} api
 * @property {AbortSignal} signal Fires when the screen is left.
 * @property {Rulebook} book
 * @property {Player | null} me Null until the visitor first sits down.
 */

/**
 * @param {"game" | "review"} screen
 * @param {string} id
 */
export const linkTo = (screen, id) => `#${new URLSearchParams({ [screen]: id })}`;

/** @param {Game} game */
export const shareLink = (game) => new URL(`./${linkTo("game", game.id)}`, location.href).href;

/**
 * Go to a game that we have just created or joined, and watch what that set off.
 * @param {Update} update
 */
export function enter(update) {
  const link = linkTo("game", update.id);
  history[location.hash === link ? "replaceState" : "pushState"](null, "", link);
  const seen = update.version - update.events.length;
  dispatchEvent(new CustomEvent("enter", { detail: seen }));
}

/**
 * @param {HTMLElement} screen
 * @param {string} caption
 * @param {Child[]} tools
 */
export function show(screen, caption = "", ...tools) {
  fill(byId("screen"), screen);
  fill(byId("caption"), ...caption.split(/(?= · )/).map((part) => h("span", {}, part)));
  fill(byId("tools"), ...tools);
  document.title = t("Durak");
  scrollTo(0, 0);
  // The button that led here is gone. Tab should go on from the new screen, not from the top.
  if (document.activeElement === document.body) byId("screen").focus({ preventScroll: true });
}
