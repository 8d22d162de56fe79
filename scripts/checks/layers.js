import { readdirSync, readFileSync } from "node:fs";
import { cruise, format } from "dependency-cruiser";
import config from "../../.dependency-cruiser.js";

/** Whether every import keeps to .dependency-cruiser.js. That tool passes a file it cannot parse, so count them too. */
export async function layersHold() {
  const { enhancedResolveOptions, ...options } = config.options;
  const rules = { ...options, validate: true, ruleSet: { forbidden: config.forbidden } };
  const { output: result } = await cruise(["src"], rules, enhancedResolveOptions);
  const { output, exitCode } = await format(result, { outputType: "err" });
  console.log(output.trim());

  const read = new Set(result.modules.map(({ source }) => source));
  const unread = readdirSync("src", { recursive: true })
    .map((path) => `src/${path.replaceAll("\\", "/")}`)
    .filter((path) => /\.tsx?$/.test(path) && !new RegExp(options.exclude).test(path) && !read.has(path));
  if (unread.length > 0) console.error(`The layer check did not read ${unread.join(", ")}.`);

  // Types keep the core from clocks and hosts, but every host has this.
  const core = [...read].filter((path) => /^src\/(?!web|terminal|cli)/.test(path));
  const chancy = core.filter((path) => readFileSync(path, "utf8").includes("Math.random"));
  if (chancy.length > 0) console.error(`The core draws only on seeds, but Math.random is in ${chancy.join(", ")}.`);
  return exitCode === 0 && unread.length + chancy.length === 0 && result.summary.totalDependenciesCruised > 0;
}
