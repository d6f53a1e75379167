// What a button or form marked data-do="NAME" does. Each gets the element, and may throw.

import { addKeys, forgetTable, recall, recallTable, remember, rememberTable } from "../remembered.js";
import { api, root } from "../server.js";
import { rememberOptions } from "../start/house-rules.js";

export function commandsFor(screen, moves, panel) {
  const { code } = screen;
  const call = (method, path, body, seat) => api(method, `/tables/${code}${path}`, body, screen.key(seat));
  const change = (method, path, body, seat) => moves.inTurn(() => call(method, path, body, seat));

  async function claim(seat) {
    const { key } = await call("POST", `/seats/${seat}`);
    holdKeys(code, [key]);
    rememberTable(code, { watching: false });
  }

  return {
    undo: () => moves.undo(),
    skip: () => screen.skipAhead(),
    close: () => panel.close(),

    way({ dataset }) {
      remember("way", dataset.way);
      return screen.refresh();
    },

    actFor({ dataset }) {
      screen.seat = dataset.seat || undefined;
      return screen.refresh();
    },

    watch() {
      rememberTable(code, { watching: true });
      return screen.refresh();
    },

    async claim({ dataset }) {
      await moves.inTurn(() => claim(dataset.seat));
      panel.close();
    },

    async join(form) {
      const mine = "mine" in form.dataset;
      await moves.inTurn(async () => {
        const view = await call("POST", "/seats", { name: form.elements.name.value });
        // Someone who was sitting out comes back with the key that they have.
        if (mine && !view.players.at(-1).claimed) await claim(view.players.length - 1);
      });
      form.reset();
      if (mine) panel.close();
    },

    async rename(form) {
      await change("PATCH", `/seats/${form.dataset.seat}`, { name: form.elements.name.value }, form.dataset.seat);
      await panel.open("players");
    },

    async free({ dataset: { seat } }) {
      const own = screen.facts.roles.split(" ").includes(seat) && screen.key(seat);
      await moves.inTurn(async () => {
        await call("DELETE", `/seats/${seat}`, undefined, seat);
        dropKey(code, own);
      });
      await panel.open("players");
    },

    // A seat that the host holds has no key of its own yet.
    async handOver({ dataset: { seat } }) {
      if (!screen.facts.roles.split(" ").includes(seat)) await moves.inTurn(() => claim(seat));
      await panel.open(`handover?of=${seat}`);
    },

    dropKey({ dataset }) {
      dropKey(code, screen.key(dataset.role));
      panel.close();
      return screen.refresh();
    },

    async adjust(form) {
      const { points, reason, sign } = form.elements;
      const move = { type: "adjust", points: sign.value * points.value, reason: reason.value };
      await moves.once(Number(form.dataset.seat), move, "host");
      panel.close();
    },

    // Only a seat's holder can leave it, so the host first takes back one whose phone has gone home.
    async leave({ dataset }) {
      const seat = Number(dataset.seat);
      if ("elsewhere" in dataset) await change("DELETE", `/seats/${seat}`);
      await moves.once(seat, { type: "leave" }, seat);
      panel.close();
    },

    setting: (button) => change("PATCH", "", { [button.dataset.name]: button.matches("[aria-checked=false]") }),

    async finish() {
      await change("POST", "/finish");
      panel.close();
    },

    async remove() {
      await call("DELETE", "");
      forgetTable(code);
      location.assign(root);
    },

    rematch: ({ dataset }) => change("POST", "/next", JSON.parse(dataset.body)),

    next(form, button) {
      const game = button.value;
      const options = "rulesOf" in form.dataset ? rememberOptions(form, game) : recall(`rules.${game}`);
      const seats = new FormData(form).getAll("plays").map(Number);
      const first = Math.max(0, seats.indexOf(Number(form.elements.starts.value)));
      return change("POST", "/next", { game, options, seats: [...seats.slice(first), ...seats.slice(0, first)] });
    },

    // The clipboard and the share sheet need a secure context; selecting and copying does not.
    async copy(button) {
      const field = document.getElementById(button.dataset.from);
      if ("share" in button.dataset && navigator.share) {
        await navigator.share({ text: field.value }).catch(() => {});
        return;
      }
      field.select();
      if (!document.execCommand("copy")) throw new Error("The text is selected: copy it from there.");
      button.querySelector("span").textContent = "Copied";
    },
  };
}

/** Where storage is refused the keys stay in the address, so that a reload loses nothing. */
export function holdKeys(code, keys) {
  const carried = addKeys(code, keys);
  history.replaceState(null, "", location.pathname + location.search + (carried && `#${carried}`));
}

function dropKey(code, key) {
  rememberTable(code, { keys: recallTable(code).keys.filter((other) => other !== key) });
}
