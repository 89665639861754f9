// The cards' pictures.

import { cardName, rankSign } from "./card-names.js";
import { h, svg } from "./dom.js";

const RANKS = "23456789TJQKA";

/**
 * For each rank, the heights of the pips in the two side columns, and in the middle one.
 * @type {Record<string, [number[], number[]]>}
 */
const PIPS = {
  2: [[], [36, 104]],
  3: [[], [34, 70, 106]],
  4: [[36, 104], []],
  5: [[36, 104], [70]],
  6: [[34, 70, 106], []],
  7: [[30, 70, 110], [50]],
  8: [
    [30, 70, 110],
    [50, 90],
  ],
  9: [[26, 53, 87, 114], [70]],
  T: [
    [26, 56, 84, 114],
    [41, 99],
  ],
};
const UPSIDE_DOWN = "rotate(180 50 70)";

/**
 * The order in which the API gives a hand, for the moments between two of its replies.
 * @param {string[]} cards
 * @param {string | null} trumps
 */
export function sortHand(cards, trumps) {
  /** @param {string} card */
  const place = ([rank, suit]) =>
    (suit === trumps ? 4 : "CDHS".indexOf(suit)) * RANKS.length + RANKS.indexOf(rank);
  return [...cards].sort((a, b) => place(a) - place(b));
}

/**
 * @param {string} suit
 * @param {number} x
 * @param {number} y
 * @param {number} size
 */
function pip(suit, x, y, size) {
  const box = { x: x - size / 2, y: y - size / 2, width: size, height: size };
  const transform = y > 70 && `rotate(180 ${x} ${y})`;
  return svg("use", { href: `#suit-${suit}`, ...box, transform });
}

/** @param {string} card */
function picture([rank, suit]) {
  if (rank === "A")
    return [svg("circle", { class: "halo", cx: 50, cy: 70, r: 27 }), pip(suit, 50, 70, 38)];
  if (rank in PIPS) {
    const [sides, middle] = PIPS[rank];
    return [
      ...sides.flatMap((y) => [pip(suit, 38, y, 16), pip(suit, 62, y, 16)]),
      ...middle.map((y) => pip(suit, 50, y, sides.length ? 16 : 22)),
    ];
  }
  const href = `#court-${rank}`;
  const belt = svg("rect", { class: "belt", x: 20, y: 68.5, width: 60, height: 3, rx: 1.5 });
  return [svg("use", { href }), svg("use", { href, transform: UPSIDE_DOWN }), belt];
}

/**
 * @param {string} card
 * @param {string} [transform]
 */
function corner(card, transform) {
  const squeezed = card[0] === "T" && { textLength: 24, lengthAdjust: "spacingAndGlyphs" };
  const rank = svg("text", { x: 14.5, y: 28, ...squeezed }, rankSign(card));
  return svg("g", { transform }, rank, pip(card[1], 14.5, 43, 19));
}

/** @param {string} card */
export function cardFace(card) {
  const art = svg(
    "svg",
    { viewBox: "0 0 100 140", "aria-hidden": "true" },
    ...picture(card),
    corner(card),
    corner(card, UPSIDE_DOWN),
  );
  const label = cardName(card);
  return h(
    "span",
    { class: `card suit-${card[1]}`, "data-face": card, role: "img", "aria-label": label },
    art,
  );
}

export const cardBack = () => h("span", { class: "card back" });
