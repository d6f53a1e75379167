// The start page: this phone's tables, and narrowing the list of games.

import { recallTables } from "../remembered.js";
import { root } from "../server.js";

const SHOWN_AT_FIRST = 3;

function listTables() {
  const section = document.querySelector("#yours");
  const all = recallTables();
  // A night is listed once, by its latest game.
  const tables = all.filter(({ next }) => !all.some(({ code }) => code === next));
  const items = tables.map((table, index) => {
    const item = section.querySelector("template").content.firstElementChild.cloneNode(true);
    const day = table.at && new Date(table.at).toLocaleDateString(undefined, { day: "numeric", month: "short" });
    item.querySelector("a").href = `${root}t/${table.code}`;
    item.querySelector("b").textContent = table.game ?? table.code;
    item.querySelector(".who").textContent = table.names ?? "";
    item.querySelector(".muted").textContent = [day, table.status].filter(Boolean).join(" · ");
    item.hidden = index >= SHOWN_AT_FIRST;
    return item;
  });
  section.querySelector("ul").replaceChildren(...items);
  section.hidden = !items.length;
  const more = section.querySelector("button");
  more.hidden = items.length <= SHOWN_AT_FIRST;
  more.onclick = () => {
    for (const item of items) item.hidden = false;
    more.hidden = true;
    items[SHOWN_AT_FIRST].querySelector("a").focus();
  };
}

/** A game's data-dice gives the dice that it needs for each number of players that it takes. */
function filterGames() {
  const players = document.querySelector("#players").value;
  const atHand = Number(document.querySelector("#dice").value) || Infinity;
  const games = [...document.querySelectorAll("#games li")];
  for (const game of games) {
    const dice = JSON.parse(game.dataset.dice);
    const link = game.querySelector("a");
    game.hidden = !((players ? dice[players] : Object.values(dice)[0]) <= atHand);
    link.hash = players && `players=${players}`;
  }
  return games.filter((game) => !game.hidden).length;
}

document.querySelector(".filters").addEventListener("change", () => {
  document.querySelector("#found").textContent = `${filterGames()} to choose from`;
});
addEventListener("pageshow", () => {
  listTables();
  filterGames();
});
