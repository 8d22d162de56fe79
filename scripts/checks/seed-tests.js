import fc from "fast-check";
import { beforeEach } from "vitest";

// A property test must fail for everyone or for no one.
fc.configureGlobal({ seed: 1989 });

// The seeds that a pretend host makes up.
beforeEach(() => {
  globalThis.uniques = 0;
});
