// The score pad: its controls, wired to the stored games.

import { feedback } from "../feedback.js";
import { announce, bindDrawers, byId, isShortcut, number, setUsable } from "../tool.js";
import { drawEarlier, drawScores, standing } from "./draw.js";
import { MOST_POINTS, newGame, nextCell, reseated, roundsBegun, scoreIn, total, undone, written } from "./game.js";
import { fillSetup, readSetup } from "./setup.js";
import { KEY, Store } from "./store.js";

const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

const store = new Store();
const input = byId("score");
let screen = "play"; // or the form, as "new" or "edit"
let chosen; // the cell that the keypad writes in
let untouched = true; // the first digit replaces the score that is being fixed

const current = () => store.games[0];

function show(name, cell) {
  const game = current();
  screen = game ? name : "new";
  const playing = screen === "play";
  byId("menu").close();
  byId("setup").hidden = playing;
  byId("play").hidden = byId("undo").hidden = byId("new-game").hidden = byId("edit").hidden = !playing;
  byId("unreadable").hidden = !store.unreadable;
  byId("unsaved").hidden = !store.unsaved;
  drawEarlier(store.games.slice(1), { open: play, remove });
  if (playing) choose(cell ?? nextCell(game));
  else fillSetup(game, { editing: screen === "edit" });
}

function choose(cell) {
  const game = current();
  const score = scoreIn(game, cell);
  chosen = cell;
  untouched = true;
  input.value = score ?? "";
  byId("whose").textContent = game.players[cell.seat].name;
  byId("which").textContent = ` ${score === null ? "Round" : "Fix round"} ${cell.round + 1}`;
  setUsable(byId("undo"), game.undo.length > 0);
  drawEntry();
  drawScores(game, cell);
}

function drawEntry(fault = "") {
  const isFix = scoreIn(current(), chosen) !== null;
  byId("fault").textContent = fault;
  byId("write").textContent = !isFix ? "Write" : input.value ? "Fix" : "Rub out";
}

function update(game, cell) {
  store.save([game, ...store.games.slice(1)]);
  show("play", cell);
}

/** The game that was in play joins the earlier ones, if anything was written in it. */
function play(game) {
  store.save([game, ...store.games.filter((other) => other !== game && roundsBegun(other))]);
  show("play");
}

function remove(game) {
  store.save(store.games.filter((other) => other !== game));
  show(screen);
  byId("menu").showModal();
}

function press(key) {
  const text = input.value;
  if (key === "Backspace") input.value = text.slice(0, -1);
  else if (key === "-") input.value = text.startsWith("-") ? text.slice(1) : `-${text}`;
  else input.value = (untouched ? "" : text.replace(/^(-?)0$/, "$1")).slice(0, 8) + key;
  untouched = false;
  drawEntry();
}

function write() {
  const text = input.value.trim().replace("−", "-");
  const score = text ? Number(text.replaceAll(",", "")) + 0 : null; // adding turns -0 into 0
  const isFix = scoreIn(current(), chosen) !== null;
  if (score === null && !isFix) return drawEntry("Tap in a score first, even 0.");
  if (text && !(/^[-+]?(\d+|\d{1,3}(,\d{3})+)$/.test(text) && Math.abs(score) <= MOST_POINTS)) {
    return drawEntry(`A score is a whole number, up to ${number(MOST_POINTS)} either way.`);
  }
  if (score === scoreIn(current(), chosen)) return choose(nextCell(current()));
  const { seat } = chosen;
  const game = written(current(), chosen, score);
  update(game, nextCell(game, isFix ? 0 : seat));
  feedback("tap");
  const player = game.players[seat];
  const what = score === null ? "rubbed out" : number(score);
  announce(`${player.name}: ${what}, total ${number(total(player))}. ${standing(game)} Next: ${game.players[chosen.seat].name}.`);
}

byId("entry").onsubmit = (event) => {
  event.preventDefault();
  write();
};
byId("entry").onclick = ({ target }) => {
  const key = target.closest("[data-key]")?.dataset.key;
  if (key) press(key);
};
input.oninput = () => {
  untouched = false;
  drawEntry();
};
byId("scores").onclick = ({ target }) => {
  const cell = target.closest("button")?.dataset;
  if (cell) choose({ seat: Number(cell.seat), round: Number(cell.round) });
};
byId("scores").onkeydown = (event) => {
  if (!(event.key in ARROWS)) return;
  event.preventDefault();
  const [across, down] = ARROWS[event.key];
  const cell = { seat: chosen.seat + across, round: chosen.round + down };
  if (current().players[cell.seat] && cell.round >= 0 && cell.round <= roundsBegun(current())) choose(cell);
};
byId("undo").onclick = () => {
  if (!current().undo.length) return;
  const { seat, round } = current().undo.at(-1);
  update(undone(current()), { seat, round });
  announce(`Undid the entry for ${current().players[seat].name} in round ${round + 1}.`);
};
byId("setup").onsubmit = (event) => {
  event.preventDefault();
  const { seats, wins } = readSetup();
  if (screen === "edit") update(reseated(current(), seats, wins));
  else play(newGame(seats.map(({ name }) => name), wins));
  byId("scores").querySelector("[aria-current]").focus();
};
byId("cancel").onclick = () => show("play");
byId("new-game").onclick = () => show("new");
byId("edit").onclick = () => show("edit");
byId("rescue").onclick = () => {
  store.rescue();
  show(screen);
};

addEventListener("keydown", (event) => {
  if (screen !== "play" || !isShortcut(event) || !/^(\d|-|Backspace)$/.test(event.key)) return;
  event.preventDefault();
  press(event.key);
  input.focus();
});

/** Another tab, or this page coming back from the browser's history, may find newer scores. */
function catchUp() {
  const before = JSON.stringify([store.games, store.unreadable]);
  store.load();
  if (JSON.stringify([store.games, store.unreadable]) !== before) show("play");
}
addEventListener("storage", ({ key }) => key === KEY && catchUp());
addEventListener("pageshow", catchUp);
document.addEventListener("visibilitychange", catchUp);

bindDrawers();
store.load();
show("play");
