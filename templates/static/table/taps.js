// Turns taps, keys and shakes into selections, moves and commands.

import { feedback, onShake } from "../feedback.js";
import { commandsFor } from "./commands.js";

const DOUBLE_TAP = 500;

export function listen(screen, moves, panel) {
  const commands = commandsFor(screen, moves, panel);
  let playedByKey, playedByKeyAt;

  async function attempt(element, action) {
    const place = panel.dialog.contains(element) ? panel : screen;
    const hadFocus = element.matches(":focus-visible");
    place.say("");
    try {
      await action();
    } catch (error) {
      (panel.dialog.open ? panel : screen).say(error.message);
    }
    if (hadFocus) rescueFocus(screen.element);
  }

  async function play(button, draft) {
    const correction = button.closest("[data-corrects]")?.dataset;
    if (correction) await moves.correct(correction.corrects, correction.role, draft.moves(button)[0]);
    else await moves.play(button, draft);
    if (correction) await panel.open("sheet");
    else if (draft === panel.draft) panel.close();
  }

  function isRepeat(event, button) {
    if ("fast" in button.dataset) return false;
    if (moves.pending) return true;
    if (event.detail) {
      shield(event, button.closest("dialog") ?? document.body);
      return false;
    }
    const repeated = button === playedByKey && event.timeStamp - playedByKeyAt < DOUBLE_TAP;
    if (!repeated) [playedByKey, playedByKeyAt] = [button, event.timeStamp];
    return repeated;
  }

  document.addEventListener("click", (event) => {
    const button = event.target.closest("button");
    if (!button) return;
    const { draft } = panel.dialog.contains(button) ? panel : screen;
    const { move, do: command, panel: address } = button.dataset;
    if (draft.tap(button)) {
      // An entry that has been begun for one seat stays that seat's.
      if (draft === screen.draft) screen.seat ??= screen.facts.seat;
      screen.say("");
      feedback("tap");
    } else if (address) {
      attempt(button, () => panel.open(address));
    } else if (move) {
      if (!isRepeat(event, button)) attempt(button, () => play(button, draft));
    } else if (command) {
      const harmless = ["close", "way", "watch", "skip", "copy"].includes(command);
      if (harmless || !isRepeat(event, button)) attempt(button, () => commands[command](button));
    }
  });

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

/** Covers the spot for a moment, so that a double tap cannot hit whatever appears there next. */
function shield({ clientX, clientY }, parent) {
  const cover = document.createElement("div");
  cover.className = "shield";
  Object.assign(cover.style, { left: `${clientX}px`, top: `${clientY}px` });
  document.body.append(cover);
  const copy = parent === document.body ? cover : parent.appendChild(cover.cloneNode());
  setTimeout(() => [cover, copy].forEach((element) => element.remove()), DOUBLE_TAP);
}

/** If a player's own move took away the button they pressed, the keyboard carries on nearby. */
function rescueFocus(screen) {
  const focused = document.activeElement;
  if (focused !== document.body && !focused.matches(":disabled, [hidden], [hidden] *")) return;
  const usable = "button:not(:disabled, [hidden], [hidden] *)";
  (screen.querySelector(`.board ${usable}[data-pick]`) ?? screen.querySelector(`.dock ${usable}`))?.focus();
}
