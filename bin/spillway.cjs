#!/usr/bin/env node
// The installed command. From version 12, `npm install --global .` links a checkout without letting it build itself.
const { existsSync } = require("node:fs");

if (!existsSync(`${__dirname}/../dist/cli.js`)) {
  const prepare = `${__dirname}/../scripts/setup/prepare.js`;
  const { status } = require("node:child_process").spawnSync(process.execPath, [prepare], { stdio: ["ignore", 2, 2] });
  if (status !== 0) process.exit(1);
}
require("../dist/cli.js");
