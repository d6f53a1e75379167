// Fetches the table as this phone may see it, and puts it on the page.

import { recall, recallTable, rememberTable } from "../remembered.js";
import { NoAnswer, request } from "../server.js";
import { Draft } from "./draft.js";
import { morph } from "./morph.js";

const BOT_PACE = 1100;

/** Sends "shown", with the facts of the screen before as its detail, and "gone". */
export class Screen extends EventTarget {
  facts = {}; // the data attributes of the server's fragment
  keys = []; // in the order of facts.roles
  seat; // the seat that this phone asks to act for, if it holds several
  holding = false; // a move is under way, and will refresh the screen when it is done

  constructor(element, code, television) {
    super();
    Object.assign(this, { element, code, television, draft: new Draft(element) });
  }

  get version() {
    return Number(this.facts.version ?? -1);
  }

  /** The key for a seat, else the host's, else whichever this phone plays or watches with. */
  key(seat) {
    const roles = this.facts.roles?.split(" ") ?? [];
    const wanted = [String(seat), "host", this.facts.seat, "guest"].find((role) => roles.includes(role));
    return this.keys[roles.indexOf(wanted)];
  }

  /** A fragment of this table. The keys travel in headers, which no log keeps. */
  fetch(path, query, keys = this.keys, tag) {
    const [first, ...others] = keys;
    const headers = {};
    if (first) headers.Authorization = `Bearer ${first}`;
    if (others.length) headers["More-Keys"] = others.join(" ");
    if (tag) headers["If-None-Match"] = tag;
    const given = Object.entries(query).filter(([, value]) => value !== undefined);
    return request(`t/${this.code}/${path}?${new URLSearchParams(given)}`, { headers });
  }

  async changed(version) {
    await this.running; // which is often fetching that very version
    if (this.holding || this.pacing) return;
    if (version !== this.version || this.offline) this.refresh(version);
  }

  /** Resolves once the screen is at least as new as that version, or else as this call.
      One request runs at a time. */
  refresh(version = Infinity) {
    this.heard = Math.max(this.waiting ? this.heard : 0, version);
    this.waiting ??= Promise.resolve(this.running).then(() => {
      this.waiting = undefined;
      return (this.running = this.load());
    });
    return this.waiting;
  }

  skipAhead() {
    this.skipping = true;
    return this.refresh();
  }

  async load() {
    clearTimeout(this.pacing);
    this.pacing = undefined;
    const table = recallTable(this.code);
    const keys = this.television ? [] : table.keys;
    const query = this.television ? { tv: 1 } : { seat: this.seat, way: recall("way") };
    if (this.heard > this.version && this.heard < Infinity) query.heard = this.heard;
    if (table.watching) query.watching = 1;
    if ("bots" in this.facts && !this.skipping) query.seen = this.version;
    this.skipping = false;
    try {
      const { status, text, tag } = await this.fetch("screen", query, keys, this.tag);
      this.setOffline(false);
      if (status === 304) return;
      Object.assign(this, { keys, tag });
      this.show(text, query.seat);
    } catch (error) {
      if (error.status === 404) return this.dispatchEvent(new CustomEvent("gone", { detail: error }));
      this.setOffline(true, error instanceof NoAnswer ? undefined : error.message);
      this.pacing = setTimeout(() => this.refresh(), error instanceof NoAnswer ? 2000 : 10000);
    }
  }

  show(html, askedFor) {
    const before = this.facts;
    morph(this.element, html);
    const facts = (this.facts = { ...this.element.firstElementChild.dataset });
    if (this.seat === askedFor && facts.seat !== askedFor) this.seat = undefined;
    this.draft.show(facts.moment);
    if ("behind" in facts) this.pacing = setTimeout(() => this.refresh(), BOT_PACE);
    const revoked = this.keys.filter((_, index) => facts.roles.split(" ")[index] === "revoked");
    if (revoked.length) {
      const keys = recallTable(this.code).keys.filter((key) => !revoked.includes(key));
      rememberTable(this.code, { keys });
      this.say("This phone's seat has been freed.");
    }
    this.dispatchEvent(new CustomEvent("shown", { detail: before }));
  }

  /** A refusal, just above the buttons. */
  say(sentence) {
    const notice = this.element.querySelector(".refusal");
    if (notice) notice.textContent = sentence;
  }

  setOffline(offline, why = "Offline. Trying again…") {
    this.offline = offline;
    const banner = document.querySelector("#connection");
    const text = offline ? why : "";
    if (banner.textContent !== text) banner.textContent = text;
  }
}
