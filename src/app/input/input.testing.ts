import { Player } from "../app.testing.ts";

/** A player whose input goes by way of keys and buttons, at the times on the host's clock. */
export class Hands extends Player {
  /** Presses a key, and returns what the app took it for. */
  key(key: string, rest = {}) {
    return this.follow(this.app.presses.key({ key, at: this.host.time, ...rest }));
  }

  push(input: string) {
    return this.follow(this.app.presses.pad({ input, at: this.host.time }));
  }

  /** Puts a finger down at a place, and does `then` unless that is taken for a slip. */
  touch(x: number, target, then) {
    if (this.app.presses.admitsClick({ at: this.host.time, x, y: 0, button: 0, target })) then();
    return this;
  }

  /** A line of the Help that is open. */
  row(name: string) {
    return this.menu.rows.find(([label]) => label === name)?.[1];
  }

  private follow(action) {
    if (action && action !== "spent") this.app.act(action);
    return action;
  }
}
