// Stepping through a finished game, rebuilt from its events.

/** @import {Page} from "../ui/page.js" */
import { Feed } from "../api/feed.js";
import { fill, h, say, set } from "../ui/dom.js";
import { t } from "../ui/language.js";
import { inFull, linkTo, show } from "../ui/page.js";
import { describeSettings } from "../ui/rules.js";
import { button, linkToCopy, openDialog, way } from "../ui/widgets.js";
import { createBoard } from "./board.js";
import { listenToKeys } from "./keyboard.js";
import { animate } from "./motion.js";
import { narrate } from "./narrate.js";
import { advance, opening } from "./scene.js";

/**
 * @param {Page} page
 * @param {string} id
 * @param {number} wanted The step to show, from 1.
 */
export async function showReview(page, id, wanted) {
  const { game, events } = await Feed.open(page.api, id);
  if (game.status !== "finished") return location.replace(linkTo("game", id));

  let scene = opening(game, events);
  const steps = events
    .map((event) => ({
      event,
      scene: (scene = advance(scene, event)),
      line: narrate(scene, event),
    }))
    .filter(({ line }) => line);
  const last = steps.length - 1;
  const firstBout = steps.findIndex(({ event }) => event.type === "bout_started");
  let at = steps[wanted - 1] ? wanted - 1 : Math.max(firstBout, 0);
  const link = () => `${linkTo("review", id)}&step=${at + 1}`;
  let noting = 0;

  const board = createBoard(game, page.signal);
  const slider = h("input", { type: "range", min: 0, max: last, "aria-label": t("Step") });
  const place = h("span", { class: "place", "aria-hidden": "true" });
  slider.oninput = () => go(slider.valueAsNumber, true);
  const [back, forward] = [
    button(t("Previous"), () => go(at - 1), { "data-repeats": true }),
    button(t("Next"), () => go(at + 1), { "data-repeats": true }),
  ];

  /** @param {number} step */
  function go(step, dragged = false) {
    if (step < 0 || step > last) return;
    const { event, line, scene } = steps[step];
    if (step === at + 1) animate(board.element, event, () => board.draw(scene));
    else board.draw(scene);
    at = step;
    say(board.prompt, line);
    say(place, t("{step} of {steps}", { step: step + 1, steps: steps.length }));
    // Browsers refuse to change the address as often as a slider moves.
    clearTimeout(noting);
    const note = () => page.signal.aborted || history.replaceState(null, "", link());
    if (dragged) noting = setTimeout(note, 200);
    else note();
    set(slider, { "aria-valuetext": place.textContent }).value = String(step);
    set(back, { "aria-disabled": step === 0 && "true" });
    set(forward, { "aria-disabled": step === last && "true" });
  }

  listenToKeys(({ key }) => {
    const step = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: last }[key];
    if (step !== undefined) go(step);
    return step !== undefined;
  }, page.signal);

  fill(board.actions, back, h("span", { class: "steps" }, place, slider), forward);
  const share = () =>
    openDialog(t("Show this moment to others"), linkToCopy(t("Link to this step"), inFull(link())));
  show(
    board.element,
    describeSettings(page.book, game),
    button(t("Share"), share, { class: "quiet" }),
    way(t("Result"), linkTo("game", id), "quiet"),
  );
  go(at);
}
