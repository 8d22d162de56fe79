import fc from "fast-check";

// Where the rules are broken on purpose, a failure is the whole answer: nobody reads the smallest case.
fc.configureGlobal({ ...fc.readConfigureGlobal(), endOnFailure: true });
