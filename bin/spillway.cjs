#!/usr/bin/env node
// The installed command. From version 12, `npm install --global .` links a checkout whether or not it has been built.
const { existsSync } = require("node:fs");
const { dirname } = require("node:path");

if (!existsSync(`${__dirname}/../dist/cli.js`)) {
  console.error(`error: Spillway has not been built. Run "npm run prepare" in ${dirname(__dirname)}`);
  process.exit(2);
}
require("../dist/cli.js");
