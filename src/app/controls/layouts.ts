import type { InputTable } from "./bindings.ts";

/** What a keyboard types on the 26 keys that hold the letters on QWERTY, row by row. */
export type KeyboardLayout = string;

const QWERTY = "qwertyuiopasdfghjklzxcvbnm";

export const LAYOUTS = {
  qwerty: QWERTY,
  azerty: "azertyuiopqsdfghjklwxcvbn,",
  dvorak: "',.pyfgcrlaoeuidhtn;qjkxbm",
  colemak: "qwfpgjluy;arstdhneizxcvbkm",
};

/** Russian, Ukrainian and Greek, for a terminal, which is told what was typed and not which key typed it. */
const OTHER_ALPHABETS = ["йцукенгшщзфывапролдячсмитьбю", "йцукенгшщзфівапролдячсмитьбю", ";ςερτυθιοπασδφγηξκλζχψωβνμ"];

const MARKS: Readonly<Record<string, string>> = { Comma: ",", Period: "." };

/** What Chinese and Japanese input methods type on these keys, besides the full-width forms. */
const IDEOGRAPHIC_MARKS: Readonly<Record<string, string>> = {
  "、": ",",
  "。": ".",
  "・": "/",
  ー: "-",
  "「": "[",
  "」": "]",
  "【": "[",
  "】": "]",
};

/** What a key types on QWERTY, by the browser's `code` for it. */
function qwertyAt(code: string): string | undefined {
  return /^Key([A-Z])$/.exec(code)?.[1].toLowerCase() ?? MARKS[code];
}

/**
 * A key's name, with a letter in lower case. A full-width character is named as its plain form, and a letter of another
 * alphabet by its key's place on QWERTY.
 */
export function latinName(key: string, code = ""): string {
  // An input method, as for Korean, hides what its keys type.
  if (key === "Process") return qwertyAt(code) ?? key;
  if ([...key].length > 1) return key;
  const plain = /[\u3000\uff01-\uff5e]/.test(key) ? key.normalize("NFKC") : key;
  const typed = IDEOGRAPHIC_MARKS[plain] ?? plain.toLowerCase();
  if (!/[\p{L}\p{M}]/u.test(typed) || /\p{Script=Latin}/u.test(typed)) return typed;
  const place = OTHER_ALPHABETS.find((letters) => letters.includes(typed))?.indexOf(typed) ?? -1;
  return qwertyAt(code) ?? `${QWERTY},.`[place] ?? typed;
}

/** A layout on which the key at `code` types `typed`. One key is usually enough to tell a well-known layout. */
export function learnt(layout: KeyboardLayout, code: string, typed: string): KeyboardLayout {
  const place = QWERTY.indexOf(qwertyAt(code) ?? " ");
  if (place < 0 || typed.length !== 1 || layout[place] === typed) return layout;
  const known = Object.values(LAYOUTS).find((letters) => letters[place] === typed);
  return known ?? layout.slice(0, place) + typed + layout.slice(place + 1);
}

/**
 * A table in the names of what a layout types. A key given by its place, as `KeyW`, becomes what is typed there. An
 * action that this robs of its letter gets the one that was freed: on AZERTY, Z moves up and W turns back.
 */
export function laidOut<Name extends string>(table: InputTable<Name>, layout: KeyboardLayout): InputTable<Name> {
  const entries = Object.entries(table) as [Name, readonly string[]][];
  const typedAt = (letter: string) => layout[QWERTY.indexOf(letter)];
  const places = entries.flatMap(([, keys]) => keys.flatMap((key) => qwertyAt(key) ?? []));
  const freed = (key: string): string => {
    const robber = places.find((letter) => typedAt(letter) === key && letter !== key);
    return robber ? freed(robber) : key;
  };
  const named = (key: string) => {
    const place = qwertyAt(key);
    return place ? typedAt(place) : key.replace(/(?<=^|^Shift\+).$/, freed);
  };
  return Object.fromEntries(entries.map(([action, keys]) => [action, keys.map(named)])) as unknown as InputTable<Name>;
}
