// Moves cards across the screen: measure, redraw, then fly each card from where it was.

/** @import {GameEvent} from "../api/types.js" */
import { cardBack } from "../ui/cards.js";

export const FLIGHT_MS = 340;
const STAGGER_MS = 35;
const reduced = matchMedia("(prefers-reduced-motion: reduce)");

/** Whether to do without animation and pauses. */
export const still = () => reduced.matches || document.hidden;

/** @typedef {{x: number, y: number, width: number}} Spot */

/**
 * @param {HTMLElement} element
 * @returns {Spot}
 */
function spotOf(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2, width: element.offsetWidth };
}

/**
 * The keyframe that puts a card lying at `home` on `spot`.
 * @param {Spot} home
 * @param {Spot} spot
 */
const displaced = (home, spot) => ({
  translate: `${spot.x - home.x}px ${spot.y - home.y}px`,
  scale: spot.width / home.width,
});

/**
 * @param {number} order
 * @returns {KeyframeAnimationOptions}
 */
const timing = (order) => ({
  duration: FLIGHT_MS,
  delay: Math.min(order, 6) * STAGGER_MS,
  easing: "cubic-bezier(.25, .7, .3, 1)",
  fill: "backwards",
});

/** @param {HTMLElement} root */
function faces(root) {
  const cards = /** @type {NodeListOf<HTMLElement>} */ (root.querySelectorAll("[data-face]"));
  return new Map([...cards].map((card) => [card.dataset.face, { card, spot: spotOf(card) }]));
}

/**
 * Fly a card that has no place in the new scene, and remove it on arrival.
 * @param {HTMLElement} root
 * @param {HTMLElement} card
 * @param {Spot} from
 * @param {Spot} to
 * @param {number} order
 */
function sendAway(root, card, from, to, order) {
  card.classList.add("flying");
  card.ariaHidden = "true";
  delete card.dataset.face;
  card.style.setProperty("--card", `${from.width}px`);
  root.append(card);
  const home = spotOf(card);
  const frames = [
    displaced(home, from),
    { opacity: 1, offset: 0.8 },
    { ...displaced(home, to), opacity: 0 },
  ];
  const flight = card.animate(frames, timing(order));
  flight.onfinish = flight.oncancel = () => card.remove();
}

/**
 * @param {HTMLElement} root
 * @param {GameEvent} event
 * @param {() => void} redraw
 */
export function animate(root, event, redraw) {
  if (still()) return redraw();
  // A card still in the air would be measured away from its place.
  for (const flight of root.getAnimations({ subtree: true })) flight.finish();
  const before = faces(root);
  redraw();
  const after = faces(root);

  /** @param {string} selector */
  const find = (selector) => spotOf(root.querySelector(selector) ?? root);
  const stock = find(".stock .pile");
  const actor = "seat" in event ? find(`[data-seat="${event.seat}"] .avatar`) : stock;
  const source = event.type === "drew" ? stock : actor;
  const destination = event.type === "discarded" ? find(".discards .pile") : actor;

  let order = 0;
  for (const [face, { card, spot }] of after) {
    const was = before.get(face)?.spot;
    if (was && Math.hypot(was.x - spot.x, was.y - spot.y) < 1) continue;
    card.animate(
      [displaced(spot, was ?? source), { translate: "0 0", scale: 1 }],
      timing(was ? 0 : order++),
    );
  }
  for (const [face, { card, spot }] of before) {
    if (!after.has(face)) sendAway(root, card, spot, destination, order++);
  }
  if (event.type === "drew" && !event.cards) {
    while (order < event.count) sendAway(root, cardBack(), stock, actor, order++);
  }
}
