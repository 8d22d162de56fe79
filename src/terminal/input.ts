// biome-ignore-all lint/suspicious/noControlCharactersInRegex: escape sequences are what this file reads.

/** Named as the browser names it, so that both faces share one table of keys. */
export interface Key {
  readonly type: "key";
  readonly key: string;
  readonly shift: boolean;
}

export interface Mouse {
  readonly type: "mouse";
  readonly does: "press" | "release" | "move" | "wheel";
  /** 0 left, 1 middle, 2 right, 3 none. For the wheel: 0 up, 1 down, 2 left, 3 right. */
  readonly button: number;
  /** Whether Shift or Ctrl is down. */
  readonly modified: boolean;
  readonly alt: boolean;
  readonly x: number;
  readonly y: number;
}

export type Input =
  | Key
  | Mouse
  | { readonly type: "paste"; readonly text: string }
  /** The terminal's answer when asked for its colour. */
  | { readonly type: "background"; readonly light: boolean };

const [PASTE_START, PASTE_END] = ["\x1b[200~", "\x1b[201~"];

const NAMES: Record<string, string> = {
  "\r": "Enter",
  "\n": "Enter",
  "\r\n": "Enter",
  "\x1b": "Escape",
  "\b": "Backspace",
  "\x7f": "Backspace",
};
const FINALS: Record<string, string> = { A: "ArrowUp", B: "ArrowDown", C: "ArrowRight", D: "ArrowLeft" };
const PAGES: Record<string, string> = { 5: "PageUp", 6: "PageDown" };

/** An old mouse report, a key on Linux's console, any other control sequence, or a reply. */
const WHOLE =
  /^\x1b(?:\[M[^\x00-\x1f]{3}|\[\[[A-E]|\[[0-?]*[ -/]*[@-LN-Z\\-~]|\[[0-?]+M|O\d*[@-~]|\][ -~]*(?:\x07|\x1b\\))/;
/** The start of one of those. */
const BEGUN = /^\x1b(?:\[M[^\x00-\x1f]{0,2}|\[\[|\[[0-?]*[ -/]*|O\d*|\](?:\d[ -~]*(?:\x1b$)?)?)?/;
const KEY = /^(?:\x1b[ -~]|\r\n|.)/su;

/** Turns what a terminal sends into keys, clicks and pastes, however it is cut into reads. */
export class Decoder {
  private rest = "";
  private pasted?: string[];

  /** Milliseconds of silence after which to `flush`, if anything is held back. Only time tells Esc from a sequence. */
  get patience(): number | undefined {
    if (this.pasted) return 2000;
    return this.rest === "" ? undefined : this.rest === "\x1b" ? 60 : 500;
  }

  read(text: string): Input[] {
    // Alt and a key come in one read, so this is Esc and then a key.
    const inputs = !this.pasted && this.rest === "\x1b" && /^[^[O\]]/.test(text) ? this.flush() : [];
    this.rest += text;
    while (this.rest !== "") {
      if (this.pasted) {
        const end = this.rest.indexOf(PASTE_END);
        this.pasted.push(this.take(end >= 0 ? end : Math.max(0, this.rest.length - PASTE_END.length)));
        if (end < 0) break;
        this.take(PASTE_END.length);
        inputs.push(this.endPaste());
        continue;
      }
      const [whole] = WHOLE.exec(this.rest) ?? [];
      const [begun = ""] = BEGUN.exec(this.rest) ?? [];
      if (!whole && begun === this.rest) break;
      // A sequence that something else has cut short is taken too, and means nothing.
      const sequence = this.take((whole ?? (begun.length > 1 ? begun : (KEY.exec(this.rest)?.[0] ?? ""))).length);
      if (sequence === PASTE_START) this.pasted = [];
      else inputs.push(...meaningOf(sequence));
    }
    return inputs;
  }

  /** Gives up waiting for the rest. */
  flush(): Input[] {
    const rest = this.take(this.rest.length);
    this.pasted?.push(rest);
    return this.pasted ? [this.endPaste()] : rest === "\x1b" ? meaningOf(rest) : [];
  }

  private take(length: number): string {
    const taken = this.rest.slice(0, length);
    this.rest = this.rest.slice(length);
    return taken;
  }

  private endPaste(): Input {
    const text = this.pasted?.join("").replace(/\r\n?/g, "\n") ?? "";
    this.pasted = undefined;
    return { type: "paste", text };
  }
}

function key(name: string | undefined, shift = false): Input[] {
  return name ? [{ type: "key", key: name, shift }] : [];
}

function meaningOf(sequence: string): Input[] {
  if (NAMES[sequence]) return key(NAMES[sequence]);
  if (sequence[0] !== "\x1b") {
    const code = sequence.charCodeAt(0);
    return code < 32 ? key(`Ctrl+${String.fromCharCode(code + 64)}`) : key(sequence, /[A-Z]/.test(sequence));
  }
  if (sequence === "\x1bOM") return key("Enter");

  const arrow = /^\x1b[[O](?:1?;?(\d+))?([A-Da-d])$/.exec(sequence);
  if (arrow) return key(FINALS[arrow[2].toUpperCase()], arrow[2] >= "a" || Number(arrow[1] ?? 1) % 2 === 0);

  const report = /^\x1b\[<(\d+);(\d+);(\d+)([Mm])$/.exec(sequence);
  if (report) return mouse(report.slice(1, 4).map(Number), report[4] === "m");
  if (/^\x1b\[M...$/.test(sequence)) return mouse([3, 4, 5].map((at) => sequence.charCodeAt(at) - 32));

  const colour = /^\x1b\]11;rgba?:(\w\w)\w*\/(\w\w)\w*\/(\w\w)/.exec(sequence);
  if (!colour) return key(PAGES[/^\x1b\[(\d)~$/.exec(sequence)?.[1] ?? ""]);
  const [red, green, blue] = colour.slice(1).map((hex) => Number.parseInt(hex, 16));
  return [{ type: "background", light: 0.3 * red + 0.59 * green + 0.11 * blue > 128 }];
}

function mouse([code, column, row]: number[], released = false): Input[] {
  // Buttons past the wheel mean nothing here.
  if (!(code < 128)) return [];
  const button = code & 3;
  const does = code & 64 ? "wheel" : code & 32 ? "move" : released || button === 3 ? "release" : "press";
  return [
    { type: "mouse", does, button, modified: (code & 20) !== 0, alt: (code & 8) !== 0, x: column - 1, y: row - 1 },
  ];
}

/**
 * A terminal sends the same capital for Shift and for Caps Lock. Someone who uses Shift types small letters too, so a
 * capital counts as shifted only while the last plain letter was a small one.
 */
export class CapsLock {
  private off = false;

  /** Whether Shift was down. `bound` says whether the key does something of its own with Shift. */
  shifted({ key, shift }: Key, bound: boolean): boolean {
    if (!/^\p{L}$/u.test(key)) return shift;
    const capital = key !== key.toLowerCase();
    if (!capital || !bound) this.off = !capital;
    return capital && this.off;
  }
}
