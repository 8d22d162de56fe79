import fc from "fast-check";

// A property test must fail for everyone or for no one.
fc.configureGlobal({ seed: 1989 });
