// Turns clicks and keys into one of `legal_moves`, asking wherever they fit more than one.

/** @import {Feed} from "../api/feed.js" */
/** @import {Game, Hint, Move} from "../api/types.js" */
/** @import {Board} from "./board.js" */
import { Refusal } from "../api/client.js";
import { pause } from "../api/pauses.js";
import { signs } from "../ui/card-names.js";
import { fill, h, say, set } from "../ui/dom.js";
import { t, tIn } from "../ui/language.js";
import { ignoreSecondPress } from "../ui/second-press.js";
import { button, report } from "../ui/widgets.js";
import { createAim } from "./aim.js";
import { donePause, learnPause } from "./done-pause.js";
import { keepFocus, playByKeys } from "./keyboard.js";
import { situation } from "./words.js";

/**
 * The moves that have a button of their own, and its key.
 * @type {Record<string, string>}
 */
const KEYS = { take: "T", done: "D", swap_six: "S" };

/**
 * The cards to click for it.
 * @param {Move} move
 */
const cardsOf = (move) => (move.type in KEYS ? [] : (move.cards ?? [move.card ?? ""]));

/** @param {Move} move */
const isDone = ({ type }) => type === "done";

/**
 * All that a choice depends on. Another seat's `done` changes none of it.
 * @param {Game | null} game
 */
const momentOf = (game) => JSON.stringify([game?.bout, game?.phase, game?.table, game?.you?.hand]);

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
  let [moment, offeredAt] = ["", 0];

  /** @type {number | null} */
  let bout = null;
  const aim = createAim(board, () => keepFocus(board, Boolean(game?.you?.to_act)));

  const moves = () => (sending ? [] : (game?.you?.legal_moves ?? []));

  /**
   * The card plays that hold all of these.
   * @param {string[]} cards
   */
  const playsWith = (cards) =>
    moves().filter((move) => cards.length && cards.every((card) => cardsOf(move).includes(card)));

  /** The ways to defend or pass with the selected card. */
  const question = () => playsWith(selected).filter(({ type }) => type !== "attack");

  const targets = () => question().filter(({ against }) => against).length;

  /**
   * Where several act at once, a card is still meant when others have added theirs. A `done` is
   * meant only for the table that was seen.
   * @param {Move} move
   * @param {Game} seen
   * @returns {Promise<void>}
   */
  async function send(move, seen) {
    const racing = seen.rules.free_throw_in && move.type !== "done";
    /** @type {Record<string, number>} */
    const expected = racing
      ? { expected_bout: seen.bout ?? 0 }
      : { expected_version: seen.version };
    try {
      await feed.post("actions", { id: move.id }, expected);
    } catch (error) {
      if (!(error instanceof Refusal && error.code === "stale_version")) throw error;
      await feed.refresh();
      const now = feed.game;
      if (momentOf(now) !== momentOf(seen) || !now.you?.to_act || now.version === seen.version)
        throw error;
      await send(move, now);
    }
  }

  /** @param {Move} move */
  async function play(move, automatic = false) {
    if (!game || sending) return;
    const seen = game;
    if (automatic) aim.leave(game);
    else ignoreSecondPress();
    if (move.type === "done" && moves().length > 1) learnPause(performance.now() - offeredAt);
    [sending, selected, hint] = [true, [], null];
    draw();
    try {
      await send(move, seen);
    } catch (error) {
      // Another tab of mine may have said `done` first.
      if (!(automatic && error instanceof Refusal && error.code === "stale_version")) report(error);
      await feed.refresh().catch(report);
    }
    sending = false;
    if (signal.aborted) return;
    draw(automatic);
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
    if (!question().length) return;
    ignoreSecondPress();
    board.actions.querySelector("button")?.focus({ preventScroll: true });
  }

  function putBack() {
    const [card] = selected;
    if (!card) return;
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

  /**
   * @param {Move} move
   * @param {string} label
   * @param {string} [key]
   */
  const moveButton = (move, label, key) =>
    button(label, () => play(move), {
      class: "primary",
      title: move.label,
      "aria-keyshortcuts": key,
      "aria-description": move.id === hint?.action.id && t("suggested"),
      "data-hinted": move.id === hint?.action.id,
    });

  /**
   * A small screen has room only for what tells the answers apart.
   * @param {Move} move
   */
  function answerButton(move) {
    const card = signs(...(move.against ? [move.against] : []));
    const short = !card ? t("Pass") : targets() > 1 ? card : t("Beat {card}", { card });
    const labels = [h("span", { class: "long" }, move.label), h("span", { class: "short" }, short)];
    return fill(set(moveButton(move, ""), { "aria-label": move.label }), ...labels);
  }

  function buttons() {
    const attack = playsWith(selected).find(
      (move) => move.type === "attack" && cardsOf(move).length === selected.length,
    );
    const verb = game?.table.length ? tIn("throwing in", "Attack") : t("Attack");
    // A hint may point at one of these while a card is selected.
    const named = moves().filter(
      ({ id, type }) => type in KEYS && (!selected.length || id === hint?.action.id),
    );
    return [
      ...question().map(answerButton),
      attack && moveButton(attack, verb, "A"),
      ...named.map((move) =>
        moveButton(move, move.type === "swap_six" ? t("Swap") : move.label, KEYS[move.type]),
      ),
      selected.length > 0 && button(t("Cancel"), putBack, { class: "quiet" }),
      game?.you?.to_act &&
        game.hints &&
        !sending &&
        button(t("Hint"), askForHint, { "aria-keyshortcuts": "H" }),
    ];
  }

  function words() {
    if (!game || sending) return "";
    if (targets() > 1) return t("Which card should {card} beat?", { card: signs(selected[0]) });
    if (question().length) return t("What should {card} do?", { card: signs(selected[0]) });
    if (playsWith(selected).length > 1) return t("Add more cards, or attack");
    return selected.length ? t("Play {cards}?", { cards: signs(...selected) }) : situation(game);
  }

  /** @param {boolean} unasked The controls change, and not by the player's own press. */
  function draw(unasked = false) {
    const playable = sending ? [] : (game?.you?.playable_cards ?? []);
    board.hand.mark({ playable, selected, hinted: hint ? cardsOf(hint.action) : [] });
    say(board.hint, hint?.reason ?? "");
    if (!game) return;
    say(board.prompt, words());
    const focused = board.actions.querySelector(":focus")?.textContent;
    fill(board.actions, ...buttons());
    for (const each of board.actions.querySelectorAll("button"))
      if (each.textContent === focused && !hint) each.focus({ preventScroll: true });
    for (const pair of board.bout.querySelectorAll("li")) {
      const move = question().find(({ against }) => against === pair.dataset.attack);
      set(pair, { "data-target": Boolean(move) }).onclick = move ? () => play(move) : null;
    }
    if (unasked) aim.arrive(game);
    keepFocus(board, Boolean(game.you?.to_act));
  }

  /**
   * It is said once. If that fails, the button is mine to press.
   * @param {Game} offered
   */
  async function sayDoneForMe(offered) {
    const [first, second] = offered.you?.legal_moves ?? [];
    if (first?.type !== "done" || second) return;
    const due = performance.now() + donePause(offered);
    const stillAsked = () => momentOf(feed.game) === momentOf(offered) && feed.game.you?.to_act;
    do await pause(Math.max(due - performance.now(), 20), signal);
    while (stillAsked() && (performance.now() < due || sending || !moves().some(isDone)));
    if (stillAsked()) await play(first, true);
  }

  board.hand.onPick = pick;
  playByKeys(board, putBack, signal);
  addEventListener("dialogclosed", () => keepFocus(board, false), { signal });

  return {
    /**
     * Offer this game's moves, or with null, none.
     * @param {Game | null} next
     */
    offer(next) {
      if (game && moves().length) aim.leave(game);
      if (game && !next) {
        say(board.prompt, "");
        fill(board.actions);
      }
      game = next;
      // What I was choosing survives the others' moves, if it can still be played.
      if (next && (next.bout !== bout || !playsWith(selected).length)) selected = [];
      bout = next?.bout ?? bout;
      if (hint?.version !== next?.version) hint = null;
      if (next?.you?.to_act && momentOf(next) !== moment) {
        [moment, offeredAt] = [momentOf(next), performance.now()];
        sayDoneForMe(next).catch(report);
      }
      draw(true);
    },
  };
}
