// Showing a tray.

import { byId, element, number, setUsable } from "../tool.js";
import { MOST_DICE, allHeld } from "./tray.js";

const LARGEST_DIE = 170;
const SCROLLED_DIE = 44; // when notation rolls more than fit
const GAP = 0.2; // of a die
const MOST_LISTED = 30; // faces of one roll, in the list and aloud

export const someDice = (count) => `${count} ${count === 1 ? "die" : "dice"}`;

export function draw(tray, { peeking, tumbling }) {
  const hidden = tray.covered && !peeking;
  const seen = hidden ? null : tray.roll;
  drawDice(tray, hidden, tumbling);
  byId("cup").hidden = !hidden;
  byId("hide").hidden = !peeking;
  byId("release").hidden = !tray.held.length || peeking;
  byId("total-line").hidden = !seen;
  byId("total").textContent = seen ? number(seen.total) : "";
  byId("hint").textContent = hint(tray, hidden);
  drawControls(tray);
  drawRecent(tray);
}

function drawDice(tray, hidden, tumbling) {
  const { roll, held, notation } = tray;
  const row = byId("dice");
  const focused = [...row.children].indexOf(document.activeElement);
  const count = hidden ? 0 : (roll?.faces.length ?? tray.count);
  const dice = Array.from({ length: count }, (_, position) => {
    const die = roll ? dieOf(roll, position) : unrolledDie(tray.odd && position === count - 1);
    die.classList.toggle("rolling", tumbling && !held.includes(position) && count <= 100);
    if (!roll || notation) return element("span", {}, die);
    const label = `Hold die ${position + 1}: ${die.getAttribute("aria-label")}`;
    const attributes = { "aria-pressed": held.includes(position), "aria-label": label };
    return element("button", { class: "hold", "data-position": position, ...attributes }, die);
  });
  row.replaceChildren(...dice);
  dice[focused]?.focus();
  if (tumbling && hidden) shakeCup();
  fitDice();
}

function shakeCup() {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  const turns = [0, -14, 12, -9, 6, 0].map((degrees) => `${degrees}deg`);
  byId("cup").firstElementChild.animate({ rotate: turns }, 400);
}

function unrolledDie(odd) {
  const label = odd ? "red die, not rolled" : "not rolled";
  return element("span", { class: odd ? "die odd" : "die", "data-face": 0, role: "img", "aria-label": label });
}

function dieOf(roll, position) {
  const die = element("span", { class: "die", role: "img", "aria-label": spokenDie(roll, position) });
  const [face, sides] = [roll.faces[position], roll.sides[position]];
  if (sides === 6) {
    die.dataset.face = face;
  } else {
    die.classList.add("numbered");
    die.append(String(face), element("small", {}, `d${sides}`));
  }
  die.classList.toggle("odd", isOdd(roll, position));
  die.classList.toggle("dropped", roll.dropped.includes(position));
  return die;
}

const isOdd = (roll, position) => Boolean(roll.odd) && position === roll.faces.length - 1;

function spokenDie(roll, position) {
  const face = `${isOdd(roll, position) ? "red " : ""}${roll.faces[position]}`;
  return roll.dropped.includes(position) ? `${face} dropped` : face;
}

export function spokenRoll(roll) {
  const listed = roll.faces.length <= MOST_LISTED;
  const faces = listed ? roll.faces.map((_, at) => spokenDie(roll, at)).join(", ") : someDice(roll.faces.length);
  return `${faces}. Total ${number(roll.total)}.`;
}

/** Choose the number of columns that makes the dice largest. */
export function fitDice() {
  const [room, row] = [byId("room"), byId("dice")];
  const count = row.childElementCount;
  let best = { size: 0, columns: 1 };
  for (let columns = 1; columns <= count; columns++) {
    const across = (room.clientWidth - 8) / (columns * (1 + GAP) - GAP);
    const down = (room.clientHeight - 28) / (Math.ceil(count / columns) * (1 + GAP) - GAP);
    const size = Math.floor(Math.min(across, down, LARGEST_DIE));
    if (size >= best.size) best = { size, columns };
  }
  const scrolls = count > MOST_DICE && best.size < SCROLLED_DIE;
  const size = scrolls ? SCROLLED_DIE : best.size;
  row.style.setProperty("--die", `${size}px`);
  row.style.gap = `${size * GAP}px`;
  row.style.width = scrolls ? "" : `${Math.ceil(size * (best.columns * (1 + GAP) - GAP)) + 1}px`;
  room.classList.toggle("scrolls", scrolls);
  room.tabIndex = scrolls ? 0 : -1;
}

function hint(tray, hidden) {
  if (hidden) return tray.roll ? "The dice are under the cover." : "The next roll is secret.";
  if (!tray.roll) return "Ready to roll.";
  if (tray.notation) return tray.roll.dice;
  const reroll = tray.roll.number > 1 ? `Roll ${tray.roll.number}. ` : "";
  return reroll + (tray.held.length ? `${tray.held.length} held.` : "Tap a die to hold it.");
}

function drawControls(tray) {
  const { count, held, notation } = tray;
  byId("stepper").hidden = byId("odd").hidden = Boolean(notation);
  byId("plain").hidden = !notation;
  if (byId("count").value !== someDice(count)) byId("count").value = someDice(count);
  setUsable(byId("fewer"), count > 1);
  setUsable(byId("more"), count < MOST_DICE);
  byId("odd").setAttribute("aria-pressed", tray.odd);
  byId("cover").setAttribute("aria-pressed", tray.covered);
  setUsable(byId("roll"), !allHeld(tray));
  const what = notation || (held.length ? `the other ${count - held.length}` : someDice(count));
  byId("roll").textContent = allHeld(tray) ? "All dice are held" : `Roll ${what}`;
}

function drawRecent({ recent, covered, roll }) {
  // An earlier roll can give away the held dice under the cover.
  const shown = covered ? [] : recent;
  const before = shown.slice(roll ? 1 : 0).filter(({ secret }) => !secret).slice(0, 3);
  byId("before").textContent = before.length ? `Before: ${before.map(({ total }) => number(total)).join(" · ")}` : "";
  byId("no-rolls").textContent = covered ? "Take the cover off to see recent rolls." : "Nothing rolled yet.";
  byId("no-rolls").hidden = shown.length > 0;
  byId("forget").hidden = !shown.length;
  byId("rolls").replaceChildren(...shown.map(recentRoll));
}

function recentRoll(roll) {
  if (roll.secret) return element("li", { class: "muted" }, "A secret roll");
  const dice = roll.faces.slice(0, MOST_LISTED).map((_, position) => dieOf(roll, position));
  const rest = roll.faces.length > MOST_LISTED ? "… " : "";
  const note = element("span", { class: "muted" }, rest + roll.dice);
  return element("li", {}, element("div", { class: "row grow" }, ...dice, note), element("strong", {}, number(roll.total)));
}
