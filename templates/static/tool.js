// What the Dice screen and the score pad both do with the page.

import { bindSwitches } from "./feedback.js";

export const byId = (id) => document.getElementById(id);

export const number = (value) => value.toLocaleString("en").replace("-", "−");

/** Children that are strings stay text. */
export function element(tag, attributes = {}, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

/** A new node each time, so that a screen reader also says the same words twice running. */
export function announce(words) {
  byId("said").replaceChildren(element("span", {}, words));
}

/** Unlike `disabled`, this leaves the keyboard's focus where it is. */
export function setUsable(button, usable) {
  button.setAttribute("aria-disabled", !usable);
}

export function bindDrawers() {
  addEventListener("click", ({ target }) => {
    byId(target.closest("[data-open]")?.dataset.open)?.showModal();
    // The dialog itself is hit only through its backdrop.
    if (target.matches("dialog") || target.closest("[data-close]")) target.closest("dialog").close();
  });
  bindSwitches();
}

/** Whether a key press is free to be a shortcut. */
export function isShortcut(event) {
  const modified = event.ctrlKey || event.metaKey || event.altKey;
  return !modified && !event.target.matches("input") && !document.querySelector("dialog[open]");
}
