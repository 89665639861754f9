// Stepping through a finished game, rebuilt from its events.

/** @import {Page} from "../ui/page.js" */
import { Feed } from "../api/feed.js";
import { fill, h, say, set } from "../ui/dom.js";
import { t } from "../ui/language.js";
import { linkTo, show } from "../ui/page.js";
import { describeSettings } from "../ui/rules.js";
import { button } from "../ui/widgets.js";
import { createBoard } from "./board.js";
import { animate } from "./motion.js";
import { narrate } from "./narrate.js";
import { advance, opening } from "./scene.js";

/**
 * @param {Page} page
 * @param {string} id
 */
export async function showReview(page, id) {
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
  let at = steps.findIndex(({ event }) => event.type === "bout_started");

  const board = createBoard(game, page.signal);
  const slider = h("input", { type: "range", min: 0, max: last, "aria-label": t("Step") });
  slider.oninput = () => go(slider.valueAsNumber);
  const [back, forward] = [
    button(t("Previous"), () => go(at - 1)),
    button(t("Next"), () => go(at + 1), { class: "primary" }),
  ];

  /** @param {number} step */
  function go(step) {
    if (step < 0 || step > last) return;
    const { event, line, scene } = steps[step];
    if (step === at + 1) animate(board.element, event, () => board.draw(scene));
    else board.draw(scene);
    at = step;
    say(board.prompt, line);
    set(slider, {
      "aria-valuetext": t("{step} of {steps}", { step: step + 1, steps: steps.length }),
    }).value = String(step);
    set(back, { "aria-disabled": step === 0 && "true" });
    set(forward, { "aria-disabled": step === last && "true" });
  }

  fill(board.actions, back, slider, forward);
  const result = h("a", { class: "button quiet", href: linkTo("game", id) }, t("Result"));
  show(board.element, describeSettings(page.book, game), result);
  go(Math.max(at, 0));
}
