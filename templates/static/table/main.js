// The table page: joins its parts, and reacts to each new screen.

import { bindSwitches, feedback } from "../feedback.js";
import { addKeys, forgetTable, recallTable, rememberTable } from "../remembered.js";
import { root } from "../server.js";
import { holdKeys } from "./commands.js";
import { watch } from "./live.js";
import { Moves } from "./moves.js";
import { Panel } from "./panel.js";
import { Screen } from "./screen.js";
import { listen } from "./taps.js";

const element = document.querySelector("#screen");
const { code, assets } = element.dataset;
const television = "television" in element.dataset;
const screen = new Screen(element, code, television);
const panel = new Panel(document.querySelector("#panel"), screen);
let clockStart;

function readLink() {
  const link = new URLSearchParams(location.hash.slice(1));
  if (location.hash) holdKeys(code, link.getAll("key").filter((key) => /^[\w-]{1,200}$/.test(key)));
  return link;
}

function onShown({ detail: before }) {
  const { facts } = screen;
  // The server has been upgraded, and these scripts may not fit its screens.
  if (facts.assets !== assets) return location.reload();
  const { game, names, status, next } = facts;
  const over = "over" in facts;
  if (!television) rememberTable(code, { game, names, status, over, next, at: Date.now() });
  if (next && !new URLSearchParams(location.search).has("stay")) return follow(next);
  clockStart = facts.clock && performance.now() - facts.clock * 1000;
  tick();
  announce(element.querySelector("[data-announce]").textContent);
  if (!before.version) return;
  if (before.version !== facts.version) panel.refresh();
  if (over && !("over" in before)) celebrate("clock" in before);
  else if (facts.roll && facts.roll !== before.roll) feedback("roll");
  else if ("yours" in facts && !("yours" in before)) feedback("turn");
  if (facts.turn !== before.turn || facts.seat !== before.seat) showWhoseTurn();
}

function follow(next) {
  const { keys, watching } = recallTable(code);
  const carried = television ? "" : addKeys(next, keys);
  if (watching) rememberTable(next, { watching });
  location.replace(`${root}t/${next}${television ? "/tv" : ""}${carried && `#${carried}`}`);
}

function announce(sentence) {
  const region = document.querySelector("#announcer");
  if (sentence.trim() && region.textContent !== sentence) region.textContent = sentence;
}

function celebrate(afterRace) {
  feedback("win");
  const confetti = document.querySelector("#confetti");
  confetti.hidden = false;
  setTimeout(() => (confetti.hidden = true), 4000);
  if (!afterRace) return;
  // Thumbs are still drumming where the Roll button was, and the Rematch button is there now.
  document.body.classList.add("cooling");
  setTimeout(() => document.body.classList.remove("cooling"), 1200);
}

function showWhoseTurn() {
  for (const current of element.querySelectorAll(".players .current, .writers [aria-pressed=true]")) {
    const row = current.parentElement;
    row.scrollLeft = current.offsetLeft - (row.clientWidth - current.offsetWidth) / 2;
    if (row.querySelector(".current ~ .current")) row.scrollLeft = 0;
  }
}

function tick() {
  const clock = element.querySelector(".clock");
  if (clock && clockStart !== undefined) clock.textContent = ((performance.now() - clockStart) / 1000).toFixed(1);
}

function onGone({ detail }) {
  stopWatching();
  forgetTable(code);
  panel.close();
  element.replaceChildren(Object.assign(document.createElement("p"), { className: "notice bad", textContent: detail.message }));
}

function onVisibility() {
  if (!document.hidden) navigator.wakeLock?.request("screen").catch(() => {});
  // Whoever picks up a shared phone next may not be who put it down.
  else if ("secret" in screen.facts) {
    screen.seat = undefined;
    screen.refresh();
  }
}

const link = readLink();
screen.addEventListener("shown", onShown);
screen.addEventListener("gone", onGone);
panel.dialog.addEventListener("shown", () => bindSwitches(panel.body));
document.addEventListener("visibilitychange", onVisibility);
addEventListener("hashchange", () => readLink() && screen.refresh());
listen(screen, new Moves(screen), panel);
setInterval(tick, 100);
onVisibility();

let stopWatching = () => {};
screen.refresh().then(() => {
  stopWatching = watch(code, (version) => screen.changed(version));
  showWhoseTurn();
  if (link.has("invite")) panel.open("invite");
});
