import type { Key } from "./input.ts";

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
