import fc from "fast-check";

// In place of scripts/checks/seed-tests.js, which would load the whole app for every mutant. Where the rules are broken
// on purpose, a failure is the whole answer: nobody reads the smallest case, so none is looked for.
fc.configureGlobal({ seed: 1989, endOnFailure: true });
