// Arithmetic coding, each bit predicted from the bytes before it. On boards and commands it does about as well as
// deflate, which would cost the page 4 kB more. Every code ever shared depends on each number here: none may change.

/** How many bytes back each prediction looks. One that looks further counts for more. */
const REACHES = [1, 2, 3, 6, 12];

/** Enough for some 300,000 commands. */
export const MOST_BYTES = 2 ** 21;

/** Makes `bytes` short. Whatever they have in common with `primer` costs little. */
export function compress(bytes: Uint8Array, primer: Uint8Array): Uint8Array {
  const { length } = bytes;
  const out = [length >> 16, length >> 8, length];
  const range = new Range((byte) => out.push(byte));
  predict(Uint8Array.from([...primer, ...bytes]), primer.length, (chance, bit) => range.narrow(chance, () => bit));
  return Uint8Array.from([...out, (range.low >>> 24) + 1]);
}

/** The reverse. Undefined if what is given runs out, or claims to hold too much. */
export function decompress(compressed: Uint8Array, primer: Uint8Array): Uint8Array | undefined {
  const length = (compressed[0] << 16) | (compressed[1] << 8) | compressed[2];
  if (length > MOST_BYTES) return undefined;
  let [read, value] = [3, 0];
  const shift = () => {
    value = ((value << 8) | compressed[read++]) >>> 0;
  };
  while (read < 7) shift();
  const range = new Range(shift);
  const bytes = new Uint8Array(primer.length + length);
  bytes.set(primer);
  // The coder reads three bytes ahead of the last that was written.
  const end = compressed.length + 3;
  const choose = (middle: number) => Number(value > middle);
  predict(
    bytes,
    primer.length,
    (chance) => range.narrow(chance, choose),
    () => read <= end,
  );
  return read === end ? bytes.subarray(primer.length) : undefined;
}

/** The stretch of numbers that stands for all the bits so far. Leading bytes that are settled go to `shift`. */
class Range {
  low = 0;
  private high = 2 ** 32 - 1;

  constructor(private readonly shift: (byte: number) => void) {}

  /** Gives a 0 its `chance` of the stretch and a 1 the rest, and keeps the part of the bit that `choose` names. */
  narrow(chance: number, choose: (middle: number) => number): number {
    const middle = this.low + Math.floor((this.high - this.low) * chance);
    const bit = choose(middle);
    if (bit) this.low = middle + 1;
    else this.high = middle;
    while ((this.low ^ this.high) >>> 24 === 0) {
      this.shift(this.low >>> 24);
      this.low = (this.low << 8) >>> 0;
      this.high = ((this.high << 8) | 255) >>> 0;
    }
    return bit;
  }
}

/** Goes through `bytes` bit by bit. From `start` on, `settle` is told the chance of a 0 and says what the bit is. */
function predict(
  bytes: Uint8Array,
  start: number,
  settle: (chance: number, bit: number) => number,
  goesOn = () => true,
): void {
  /** For each hashed context, how often a 0 and a 1 have followed it. */
  const seen = new Uint8Array(2 ** 21);
  const slots = REACHES.map(() => 0);
  for (let at = 0; at < bytes.length && goesOn(); at++) {
    const contexts = REACHES.map((reach) => {
      let hash = reach;
      for (let back = Math.min(reach, at); back > 0; back--) hash = Math.imul(hash + bytes[at - back], 0x2f0b4c47);
      return hash;
    });
    let bits = 1;
    for (let place = 7; place >= 0; place--) {
      let zeros = 1;
      let all = 2;
      for (let rank = 0; rank < slots.length; rank++) {
        const slot = (Math.imul(contexts[rank] + bits, 0x9e3779b1) >>> 12) * 2;
        // A context that has never been wrong is worth four that have.
        const weight = (seen[slot] && seen[slot + 1] ? 1 : 4) << rank;
        zeros += weight * seen[slot];
        all += weight * (seen[slot] + seen[slot + 1]);
        slots[rank] = slot;
      }
      const known = (bytes[at] >> place) & 1;
      const bit = at < start ? known : settle(zeros / all, known);
      for (const slot of slots) {
        if (++seen[slot + bit] < 255) continue;
        seen[slot] >>= 1;
        seen[slot + 1] >>= 1;
      }
      bits = bits * 2 + bit;
    }
    bytes[at] = bits;
  }
}
