// Sends moves, undos and corrections, one at a time, and each until it is answered.

import { NoAnswer, api, pause } from "../server.js";

const RACES = 4; // how often a move may lose to changes that are nothing to do with it

// crypto.randomUUID needs a secure context.
const newId = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

export class Moves {
  queue = Promise.resolve();
  pending = 0;

  constructor(screen) {
    this.screen = screen;
  }

  /** Runs `task` after those before it, and then brings the screen up to the view that it gives. */
  inTurn(task) {
    const { screen } = this;
    this.pending += 1;
    const done = this.queue.then(async () => {
      screen.holding = true;
      let view;
      try {
        view = await task();
      } finally {
        screen.holding = false;
        await screen.refresh(view?.version);
        this.pending -= 1;
      }
    });
    this.queue = done.catch(() => {});
    return done;
  }

  /** A button's moves are read when their turn comes, since a fast tap may be a roll ahead. */
  play(button, draft) {
    const { screen } = this;
    const fast = "fast" in button.dataset;
    return this.inTurn(async () => {
      const moves = button.isConnected && !button.disabled && draft.moves(button);
      if (!moves) return;
      const { seat: acting, stay } = screen.facts;
      let version = fast ? undefined : screen.version;
      let view;
      for (const { seat = Number(acting), ...move } of moves) {
        view = await this.sendMove({ seat, move, version, id: newId() });
        if (!fast) version = view.version;
      }
      draft.clearEntry();
      screen.seat = moves.some((move) => "seat" in move) ? undefined : stay;
      return view;
    });
  }

  async sendMove(body) {
    const { screen } = this;
    const situation = () => `${screen.facts.moment} ${screen.facts.standing}`;
    const before = situation();
    for (let attempt = 1; ; attempt++) {
      try {
        return await this.send("POST", "/moves", body, screen.key(body.seat));
      } catch (error) {
        if (error.status !== 409 || attempt > RACES) throw error;
        // Someone joined, say, or wrote out of turn. The move stands if its own dice and score do.
        await screen.skipAhead();
        if (screen.version === body.version || situation() !== before) throw error;
        body.version = screen.version;
      }
    }
  }

  /** A move that holds whatever else has happened, such as leaving. */
  once(seat, move, role) {
    const body = { seat, move, id: newId() };
    return this.inTurn(() => this.send("POST", "/moves", body, this.screen.key(role)));
  }

  undo() {
    const body = { version: this.screen.version, id: newId() };
    return this.inTurn(() => this.send("POST", "/undo", body, this.screen.key(this.screen.facts.undoer)));
  }

  correct(version, seat, move) {
    const body = { move, id: newId() };
    return this.inTurn(() => this.send("PUT", `/moves/${version}`, body, this.screen.key(seat)));
  }

  /** The id in the body makes it safe to ask again. */
  async send(method, path, body, key) {
    for (;;) {
      try {
        return await api(method, `/tables/${this.screen.code}${path}`, body, key);
      } catch (error) {
        if (!(error instanceof NoAnswer)) throw error;
        this.screen.setOffline(true, "Offline. Your move is kept, and will be sent.");
        await pause(error.seconds);
      }
    }
  }
}
