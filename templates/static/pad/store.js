// The pad's games in localStorage: {format: 1, games}, the one being played first.
// What cannot be read is never written over, unless its owner has taken a copy.

import { isGame } from "./game.js";

export const KEY = "gamenight.pad";
const FORMAT = 1;

export class Store {
  games = [];
  unreadable = null; // the stored text, if it is damaged or of another format
  unsaved = false;

  /** Take up what is stored, which another tab may have changed. */
  load() {
    if (this.unsaved || this.unreadable) return; // the page holds newer scores than storage does
    let text;
    try {
      text = localStorage.getItem(KEY);
    } catch {
      this.unsaved = true;
      return;
    }
    if (!text) return;
    const games = gamesIn(text);
    if (games) this.games = games;
    else this.unreadable = text;
  }

  save(games) {
    this.games = games;
    if (this.unreadable) return;
    try {
      localStorage.setItem(KEY, JSON.stringify({ format: FORMAT, games }));
      this.unsaved = false;
    } catch {
      this.unsaved = true;
    }
  }

  /** Hand over the unreadable text as a file, and start saving in its place. */
  rescue() {
    const link = document.createElement("a");
    link.href = URL.createObjectURL(new Blob([this.unreadable], { type: "application/json" }));
    link.download = "score-pad.json";
    link.click();
    this.unreadable = null;
    this.save(this.games);
  }
}

function gamesIn(text) {
  try {
    const { format, games } = JSON.parse(text);
    return format === FORMAT && games.every(isGame) ? games : null;
  } catch {
    return null;
  }
}
