// The thread that judges Dailies. It is built as a program of its own, dist/cli/daily-worker.js.
import { parentPort } from "node:worker_threads";
import { type DailyTry, judgeDaily } from "./judge.ts";

parentPort?.on("message", (sent: DailyTry) => parentPort?.postMessage(judgeDaily(sent)));
