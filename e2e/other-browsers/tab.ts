import { spawn } from "node:child_process";

/** WebDriver's names for keys that type nothing. */
const KEYS = { Enter: "\ue007" };

export type Order = "navigate" | "execute" | "perform" | "screenshot" | "quit";

/** The little that a game needs of a browser, in WebDriver's terms. Clicks and keys go through its own input. */
export class Tab {
  constructor(
    readonly version: string,
    private readonly send: (order: Order, body?: object) => Promise<never>,
  ) {}

  open(url: string) {
    return this.send("navigate", { url });
  }

  evaluate<Value>(inPage: () => Value): Promise<Value> {
    return this.send("execute", { script: `return (${inPage})()`, args: [] });
  }

  /** With the left button, which is the only one that WebKit's driver lets go of again. */
  click(x: number, y: number) {
    const button = 0;
    const move = { type: "pointerMove", x: Math.round(x), y: Math.round(y) };
    return this.perform("pointer", move, { type: "pointerDown", button }, { type: "pointerUp", button });
  }

  press(key: string) {
    return this.perform("key", ...["keyDown", "keyUp"].map((type) => ({ type, value: KEYS[key] ?? key })));
  }

  async screenshot() {
    return Buffer.from(await this.send("screenshot"), "base64");
  }

  close() {
    return this.send("quit");
  }

  private perform(type: string, ...actions: object[]) {
    return this.send("perform", { actions: [{ type, id: type, actions }] });
  }
}

/** Starts a program which, with all that it starts, ends when this process does. */
export function startGroup(program: string, args: string[]): void {
  const child = spawn(program, args, { detached: true, stdio: "ignore" });
  child.unref();
  process.on("exit", () => child.exitCode === null && process.kill(-child.pid));
}
