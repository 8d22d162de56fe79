// Runs one check for all.js, which has made everything ready: node scripts/checks/one.js NAME
import { CHECKS } from "./list.js";

process.exitCode = (await CHECKS[process.argv[2]].passes()) ? 0 : 1;
