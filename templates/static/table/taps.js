// Turns taps, keys and shakes into selections, moves and commands.

import { feedback, onShake } from "../feedback.js";
import { commandsFor } from "./commands.js";

const DOUBLE_TAP = 500; // milliseconds
const THUMB = 32; // pixels

export function listen(screen, moves, panel) {
  const commands = commandsFor(screen, moves, panel);
  let underWay = 0;
  let last; // the latest tap that may have put something else under the thumb

  async function attempt(element, action) {
    const place = panel.dialog.contains(element) ? panel : screen;
    const hadFocus = element.matches(":focus-visible");
    place.say("");
    document.body.classList.toggle("busy", ++underWay > 0);
    try {
      await action();
    } catch (error) {
      (panel.dialog.open ? panel : screen).say(error.message);
    }
    document.body.classList.toggle("busy", --underWay > 0);
    if (hadFocus) rescueFocus(screen.element);
  }

  async function play(button, draft) {
    const correction = button.closest("[data-corrects]")?.dataset;
    if (correction) await moves.correct(correction.corrects, correction.role, draft.moves(button)[0]);
    else await moves.play(button, draft);
    if (correction) await panel.open("sheet");
    else if (draft === panel.draft) panel.close();
  }

  function isSecondTap(event) {
    if (!last || event.timeStamp - last.timeStamp > DOUBLE_TAP) return false;
    if (!event.detail) return event.target === last.target;
    return Math.hypot(event.clientX - last.clientX, event.clientY - last.clientY) < THUMB;
  }

  function onTap(event) {
    if (isSecondTap(event)) {
      event.preventDefault();
      event.stopPropagation();
      return;
    }
    const button = event.target.closest("button");
    if (!button) return;
    const { draft } = panel.dialog.contains(button) ? panel : screen;
    const { move, do: command, panel: address, fast } = button.dataset;
    if (draft.tap(button)) {
      // An entry that has been begun for one seat stays that seat's.
      if (draft === screen.draft) screen.seat ??= screen.facts.seat;
      screen.say("");
      feedback("tap");
      return;
    }
    if (fast === undefined) last = event;
    if (address) attempt(button, () => panel.open(address));
    else if (moves.pending && fast === undefined && command !== "close") return;
    else if (move) attempt(button, () => play(button, draft));
    else if (command) attempt(button, () => commands[command](button));
  }

  document.addEventListener("click", onTap, { capture: true });

  document.addEventListener("submit", (event) => {
    event.preventDefault();
    const form = event.target;
    if (!moves.pending) attempt(form, () => commands[form.dataset.do](form, event.submitter));
  });

  document.addEventListener("keydown", (event) => {
    const { key, target } = event;
    const place = panel.dialog.open ? panel.body : screen.element;
    if (key === "Enter" && event.repeat && !target.matches("[data-fast]")) event.preventDefault();
    else if (key === "Enter" && target.matches("[data-number]")) place.querySelector("[data-fill*=number]").click();
    else if (/^[1-6]$/.test(key) && !target.matches("input, textarea")) place.querySelector(`[data-type="${key}"]`)?.click();
  });

  onShake(() => panel.dialog.open || screen.element.querySelector("[data-shake]:not([hidden] *)")?.click());
}

/** If a player's own move took away the button they pressed, the keyboard carries on nearby. */
function rescueFocus(screen) {
  const focused = document.activeElement;
  if (focused !== document.body && !focused.matches(":disabled, [hidden], [hidden] *")) return;
  const usable = "button:not(:disabled, [hidden], [hidden] *)";
  (screen.querySelector(`.board ${usable}:not(.written)`) ?? screen.querySelector(`.dock ${usable}`))?.focus();
}
