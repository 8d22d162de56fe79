// Setting type takes longer than all the rest of a frame, so the board's words are set once and then only copied.

/** Some words, in type so many pixels high. */
interface Lettering {
  readonly image: ImageBitmap;
  readonly pixels: number;
}

/** Each new size of a font is slow to make, so type is set at this one and scaled. */
const TYPE = 20;
const FONT = `bold ${TYPE}px Fredoka,system-ui,sans-serif`;

/** More than are ever on the boards at once. */
const MOST_KEPT = 64;

const kept = new Map<string, Lettering>();
let sheet: OffscreenCanvas | undefined;

/** A canvas that loses its context takes its bitmaps with it. */
export function forgetLettering(): void {
  kept.clear();
}

/** Words grow and shrink as they move, so they are set too big, and serve for as long as they scale down well. */
export function letteringOf(text: string, colour: string, outline: string, pixels: number): Lettering {
  const key = `${text} ${colour} ${outline} ${document.fonts.status}`;
  const known = kept.get(key);
  if (known && known.pixels >= pixels && known.pixels <= 2.5 * pixels) return known;
  if (kept.size >= MOST_KEPT) kept.clear();
  const fresh = letter(text, colour, outline, Math.max(1, 1.5 * pixels));
  kept.set(key, fresh);
  return fresh;
}

function letter(text: string, colour: string, outline: string, pixels: number): Lettering {
  sheet ??= new OffscreenCanvas(1, 1);
  const ink = sheet.getContext("2d") as OffscreenCanvasRenderingContext2D;
  const scale = pixels / TYPE;
  ink.font = FONT;
  // Setting a canvas's size also resets its pen.
  sheet.width = Math.ceil((ink.measureText(text).width + TYPE / 2) * scale);
  sheet.height = Math.ceil(1.6 * pixels);
  Object.assign(ink, { font: FONT, textAlign: "center", fillStyle: colour });
  Object.assign(ink, { strokeStyle: outline, lineJoin: "round", lineWidth: TYPE / 3.5 });
  ink.setTransform(scale, 0, 0, scale, sheet.width / 2, sheet.height / 2 + 0.35 * pixels);
  ink.strokeText(text, 0, 0);
  ink.fillText(text, 0, 0);
  return { image: sheet.transferToImageBitmap(), pixels };
}
