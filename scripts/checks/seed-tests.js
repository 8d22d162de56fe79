import fc from "fast-check";
import { beforeEach } from "vitest";
import { loadEveryPart } from "../../src/app/services/parts.ts";

// A property test must fail for everyone or for no one.
fc.configureGlobal({ seed: 1989 });

// The seeds that a pretend host makes up.
beforeEach(() => {
  globalThis.uniques = 0;
});

// Test files share their modules, and one that brings in the terminal adds to the parts that all of them wait for.
beforeEach(loadEveryPart);
