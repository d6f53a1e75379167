// The sheet that slides up over the table: rules, scores, players and the rest. It stays live.

import { recall } from "../remembered.js";
import { fillOptions } from "../start/house-rules.js";
import { Draft } from "./draft.js";
import { morph } from "./morph.js";

export class Panel {
  requests = 0;

  constructor(dialog, screen) {
    Object.assign(this, { dialog, screen, body: dialog.querySelector(".panel-body") });
    this.draft = new Draft(this.body);
    dialog.addEventListener("click", ({ target }) => target === dialog && this.close());
    dialog.addEventListener("cancel", () => (this.address = undefined));
  }

  /** `address` is a panel's name, perhaps with a query: "player?of=2". */
  async open(address) {
    this.address = address;
    this.say("");
    try {
      await this.load();
    } catch (error) {
      this.address = this.dialog.open ? this.showing : undefined;
      throw error;
    }
  }

  close() {
    this.address = this.showing = undefined;
    this.dialog.close();
    this.body.replaceChildren();
  }

  refresh() {
    if (this.address) this.load().catch((error) => this.say(error.message));
  }

  async load() {
    clearTimeout(this.timer);
    const { address, body, dialog, screen } = this;
    const [name, query] = address.split("?");
    const asked = { seat: screen.facts.seat, way: recall("way"), ...Object.fromEntries(new URLSearchParams(query)) };
    const mine = ++this.requests;
    const { text } = await screen.fetch(`panel/${name}`, asked);
    if (mine !== this.requests || address !== this.address) return;
    const isNew = !dialog.open || this.showing?.split("?")[0] !== name;
    if (isNew) body.replaceChildren();
    morph(body, text);
    this.draft.show(isNew ? Symbol() : this.draft.moment);
    const arrived = isNew || (address !== this.showing && !("lines" in asked));
    this.showing = address;
    if (!dialog.open) dialog.showModal();
    if (arrived) this.arrive();
    if (body.querySelector("[data-working]")) this.timer = setTimeout(() => this.refresh(), 700);
    dialog.dispatchEvent(new Event("shown"));
  }

  arrive() {
    const { body } = this;
    body.querySelector("h2").focus();
    body.scrollTop = 0;
    for (const grid of body.querySelectorAll("[data-ends-latest]")) grid.scrollTop = grid.scrollHeight;
    for (const form of body.querySelectorAll("[data-rules-of]")) {
      fillOptions(form, recall(`rules.${form.dataset.rulesOf}`));
    }
  }

  say(sentence) {
    this.dialog.querySelector(".refusal").textContent = sentence;
  }
}
