import { resolve } from "node:path";
import envPaths from "env-paths";

export function saveFolder(): string {
  return resolve(process.env.SPILLWAY_HOME || envPaths("spillway", { suffix: "" }).data);
}
