// Turns clicks and keys into one of `legal_moves`, asking wherever they fit more than one.

/** @import {Feed} from "../api/feed.js" */
/** @import {Game, Hint, Move} from "../api/types.js" */
/** @import {Board} from "./board.js" */
import { Refusal } from "../api/client.js";
import { signs } from "../ui/card-names.js";
import { byId, fill, h, say, set } from "../ui/dom.js";
import { t, tIn } from "../ui/language.js";
import { button, report } from "../ui/widgets.js";
import { still } from "./motion.js";
import { situation } from "./words.js";

const DONE_PAUSE_MS = 800;
/**
 * The moves that have a button of their own, and its key.
 * @type {Record<string, string>}
 */
const KEYS = { take: "T", done: "D", swap_six: "S" };

/** @param {Move} move */
const cardsOf = (move) => move.cards ?? (move.card ? [move.card] : []);

/**
 * @param {string} key
 * @param {string} label
 * @param {() => unknown} action
 * @param {Record<string, string>} more
 */
const keyed = (key, label, action, more = {}) =>
  button(label, action, { "aria-keyshortcuts": key, ...more });

/**
 * @param {Board} board
 * @param {Feed} feed
 * @param {AbortSignal} signal
 */
export function createControls(board, feed, signal) {
  /**
   * The game whose moves are on offer: none while cards fly.
   * @type {Game | null}
   */
  let game = null;
  /** @type {string[]} */
  let selected = [];
  /** @type {Hint | null} */
  let hint = null;
  let sending = false;
  let doneTimer = 0;
  /** `done` is said for me once in a version. If that fails, the button is mine to press. */
  let doneSaidAt = 0;

  const moves = () => (sending ? [] : (game?.you?.legal_moves ?? []));

  /**
   * The card plays that hold all of these.
   * @param {string[]} cards
   */
  const playsWith = (cards) =>
    moves().filter(
      (move) => !(move.type in KEYS) && cards.every((card) => cardsOf(move).includes(card)),
    );

  /** @param {Move} move */
  async function play(move, automatic = false) {
    if (!game || sending) return;
    const expected_version = game.version;
    [sending, selected, hint] = [true, [], null];
    draw();
    try {
      await feed.post("actions", { id: move.id }, { expected_version });
    } catch (error) {
      // Another tab of mine may have said `done` first.
      if (!(automatic && error instanceof Refusal && error.code === "stale_version")) report(error);
      await feed.refresh().catch(report);
    }
    sending = false;
    if (!signal.aborted) draw();
  }

  /** @param {string} card */
  function pick(card) {
    const plays = playsWith([card]);
    if (!plays.length) return;
    if (selected.includes(card)) selected = selected.filter((each) => each !== card);
    else if (selected.length && playsWith([...selected, card]).length)
      selected = [...selected, card];
    else if (plays.length === 1) return void play(plays[0]);
    else selected = [card];
    draw();
    if (question().length) board.actions.querySelector("button")?.focus();
  }

  function putBack() {
    const [card] = selected;
    selected = [];
    draw();
    /** @type {HTMLElement | null} */ (
      board.hand.element.querySelector(`[data-card="${card}"]`)
    )?.focus();
  }

  async function askForHint() {
    const reply = /** @type {Hint} */ (await feed.api.get(`${feed.path}/hint`));
    if (reply.version !== game?.version || sending) return;
    hint = reply;
    draw();
  }

  /** The ways to defend or pass with the selected card. */
  const question = () =>
    selected.length ? playsWith(selected).filter(({ type }) => type !== "attack") : [];

  function buttons() {
    const cancel = button(t("Cancel"), putBack, { class: "quiet" });
    if (question().length) {
      return [
        ...question().map((move) => button(move.label, () => play(move), { class: "primary" })),
        cancel,
      ];
    }
    const attack = selected.length
      ? playsWith(selected).find((move) => cardsOf(move).length === selected.length)
      : null;
    if (attack)
      return [
        keyed(
          "A",
          game?.table.length ? tIn("throwing in", "Attack") : t("Attack"),
          () => play(attack),
          { class: "primary", title: attack.label },
        ),
        cancel,
      ];
    const named = moves().filter(({ type }) => type in KEYS);
    return [
      ...named.map((move) =>
        keyed(
          KEYS[move.type],
          move.type === "swap_six" ? t("Swap") : move.label,
          () => play(move),
          { class: "primary", title: move.label },
        ),
      ),
      game?.you?.to_act && !sending && keyed("H", t("Hint"), askForHint),
    ];
  }

  function words() {
    if (!game || sending) return "";
    if (question().length) return t("What should {card} do?", { card: signs(selected[0]) });
    return selected.length ? t("Add more cards, or attack") : situation(game);
  }

  function draw() {
    const [first, second] = moves();
    const version = game?.version ?? 0;
    const sayDone = first?.type === "done" && !second && doneSaidAt !== version;
    clearTimeout(doneTimer);
    if (sayDone) {
      doneTimer = setTimeout(
        () => {
          doneSaidAt = version;
          play(first, true);
        },
        still() ? 0 : DONE_PAUSE_MS,
      );
    }

    const playable = sending ? [] : (game?.you?.playable_cards ?? []);
    board.hand.mark({ playable, selected, hinted: hint ? cardsOf(hint.action) : [] });
    if (!game) return;
    say(board.prompt, words());
    fill(board.actions, ...(sayDone ? [] : buttons()));
    fill(board.overlay, hint && h("p", { class: "hint" }, hint.reason));
    for (const pair of board.bout.querySelectorAll("li")) {
      const move = question().find(({ against }) => against === pair.dataset.attack);
      set(pair, { "data-target": Boolean(move) }).onclick = move ? () => play(move) : null;
    }
    keepFocus();
  }

  /** A played card or a pressed button vanishes. Bring the keyboard to the next thing to do. */
  function keepFocus() {
    const focused = document.activeElement;
    const idleCard = game?.you?.to_act && focused?.matches("[data-card]:not([data-legal])");
    if (
      !(idleCard || focused?.matches("body, main, .hand")) ||
      !navigator.userActivation?.hasBeenActive
    )
      return;
    const next = ["[data-hinted][data-legal]", "[data-legal]", ".actions button", ".hand"]
      .map((selector) => /** @type {HTMLElement | null} */ (board.element.querySelector(selector)))
      .find(Boolean);
    next?.focus({ preventScroll: true });
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    // A held Enter would play card after card as the focus moves on.
    if (event.repeat && event.key === "Enter") return event.preventDefault();
    if (event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
    if (event.key === "Escape" && selected.length) return putBack();
    // On a Cyrillic layout, the key's place stands in for its letter.
    const letter = /^[a-z]$/i.test(event.key)
      ? event.key.toUpperCase()
      : event.code.replace("Key", "");
    const offered = [...board.actions.querySelectorAll("button")];
    offered.find((each) => each.getAttribute("aria-keyshortcuts") === letter)?.click();
  }

  board.hand.onPick = pick;
  byId("screen").addEventListener("keydown", onKey, { signal });
  signal.addEventListener("abort", () => clearTimeout(doneTimer));

  return {
    /**
     * Offer this game's moves, or with null, none.
     * @param {Game | null} next
     */
    offer(next) {
      [game, selected, hint] = [next, [], null];
      say(board.prompt, "");
      fill(board.actions);
      fill(board.overlay);
      draw();
    },
  };
}
