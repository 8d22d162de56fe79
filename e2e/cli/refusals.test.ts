import { truncateSync } from "node:fs";
import { expect, test } from "vitest";
import manifest from "../../package.json" with { type: "json" };
import { fileOf, scratch, spillway } from "./spillway.ts";

/** Bad input is exit status 2, nothing on standard output, and one or two plain lines. */
function refusal(args, input) {
  const { status, stdout, stderr } = spillway(args, { input });
  expect({ status, stdout }).toEqual({ status: 2, stdout: "" });
  expect(stderr).toMatch(/^error: (\P{Cc}{1,400}\n){1,2}$/u);
  return stderr;
}

test.each([
  ["slove", "", /unknown command 'slove'\n.*solve/],
  ["flow --jsno", "", /unknown option '--jsno'\n.*--json/],
  ["flow a b", "", /too many arguments/],
  ["flow nowhere.txt", "", /Cannot read "nowhere.txt": there is no such file/],
  ["flow", "", /expected a board .* found nothing/],
  ["flow", ">─\n---\n>──\x1b[H", /Line 3, column 4: .* U\+001B/],
  ["flow", ">─\n---\n2x1:14", /Board 2 is a net puzzle.*spillway solve/],
  ["flow", `>${".".repeat(100)}`, /limit .* 100x100/],
  ["solve", ">─", /The board is a rush level.*spillway flow/],
  ["solve 5x5#123", "", /descriptive ID/],
  ["solve 1001x3:1", "", /limit for Net is 1000x1000/],
  ["solve", '{"grid": "penrose"}', /"penrose"/],
  ["solve --to ist", "2x1:28\n2x1:2v8", /ist format cannot hold this board's walls/],
  ["solve --to png", "", /--to to be text, id, ist, hexapipes or svg/],
  ["solve --timeout soon", "", /--timeout to be a number/],
  ["generate", "", /missing required argument 'mode'/],
  ["generate campaign", "", /rush, tap, net or route/],
  ["generate net --count 0", "", /--count to be a whole number/],
  ["generate net --size 1001x1001", "", /limit for Net is 1000x1000/],
  ["generate tap --size 101x5", "", /100x100/],
  ["generate rush --wrap", "", /wrap option is for net/],
  ["generate tap --to id", "", /only Net boards/],
  ["generate net --size 1000 --walls 0.1 --to hexapipes", "", /walls/],
  ["generate net --wrap --difficulty easy --to hexapipes", "", /walls/],
  ["generate net --\x1b[2Jx", "", /unknown option/],
  ["web --port 70000", "", /--port to be a whole number from 0 to 65535/],
])("%j is refused", (line, input, message) => {
  expect(refusal(line.split(" "), input)).toMatch(message);
});

test("a folder is not a file", () => {
  expect(refusal(["solve", scratch()])).toMatch(/it is a folder/);
});

test("more than 32 MB is refused, from a file or a pipe", () => {
  const file = fileOf("");
  truncateSync(file, 32 * 2 ** 20 + 1);
  expect(refusal(["solve", file])).toMatch(/limit is 32 MB/);
  expect(refusal(["flow"], Buffer.alloc(33 * 2 ** 20, "."))).toMatch(/limit is 32 MB/);
});

test("help and the version are not refusals", () => {
  expect(spillway(["--version"])).toEqual({ status: 0, stdout: `${manifest.version}\n`, stderr: "" });
  const { status, stdout } = spillway(["--help"]);
  expect(status).toBe(0);
  for (const command of ["play", "web", "flow", "solve", "generate", "bot", "replay"]) {
    expect(stdout).toContain(`\n  ${command} `);
  }
});
