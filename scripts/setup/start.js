// npm start: installs, builds and runs `spillway`. With no command it serves the game.
import { build, installPackages } from "./ready.js";

installPackages();
build(["page", "site", "cli"]);

const [first] = process.argv.slice(2);
if (/^--host\b/.test(first)) process.argv.splice(2, 0, "serve");
if (first === undefined || /^--(port|no-open)\b/.test(first)) process.argv.splice(2, 0, "web");
// npm moves to the project's folder, but the names of files were typed somewhere else.
process.chdir(process.env.INIT_CWD ?? ".");
await import("../../dist/cli.js");
