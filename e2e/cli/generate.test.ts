import { expect, test } from "vitest";
import { jsonLines, spillway } from "./spillway.ts";

function generate(line) {
  const { status, stdout, stderr } = spillway(["generate", ...line.split(" ")]);
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
  return stdout;
}

const answers = (command, input) => jsonLines(spillway([command, "--json"], { input }).stdout);

test.each(["rush", "tap", "net", "route"])(
  "a seed repeats its %s boards, whatever their count, and no two are alike",
  (mode) => {
    const boards = generate(`${mode} --seed água --count 3`).split("---\n");
    expect(new Set(boards).size).toBe(3);
    expect(generate(`${mode} --seed água`)).toBe(boards[0]);
    expect(generate(`${mode} --count 5`)).not.toBe(generate(`${mode} --count 5`));
  },
);

test("a Rush level is 10x7, grows harder with --level, and can be traced", () => {
  const [first, later] = [1, 12].map((level) => generate(`rush --seed a --level ${level}`));
  expect(first).toMatch(
    /^mode: rush\nnote: .*\ntarget: 6\nfuse: 40\npace: 1.3\nscoring: planning\nrepeat-delay: 0.3\n([.#^>v<]{10}\n){7}$/,
  );
  expect(Number(/target: (\d+)/.exec(later)[1])).toBeGreaterThan(10);
  expect(answers("flow", later)).toEqual([{ distance: 0, end: "empty", path: [] }]);
});

test("hard Tap boards are 20x10 with a par of at least 18", () => {
  const boards = generate("tap --seed a --difficulty hard --count 3");
  expect(boards).toMatch(/^mode: tap\ntap: \d+\ndrain: \d+\n(\S{20}\n){10}---/);
  expect(answers("solve", boards).map(({ par }) => par >= 18)).toEqual([true, true, true]);
});

test.each([
  ["--to text", /^mode: net\n(\S{7}\n){7}---/],
  ["--to ist --size 6x4", /^((\w\w\t){5}\w\w\n){4}---/],
  ["--to hexapipes --wrap", /^{"grid":"square","width":7,"height":7,"wrap":true,"tiles":\[[\d,]+\]}\n/],
  ["--to id --size 12x9 --wrap --walls 0.5 --difficulty easy", /^12x9w:\w*[vh]\w*\n/],
])("each Net of %s has one solution", (flags, form) => {
  const boards = generate(`net --seed a --count 3 ${flags}`);
  expect(boards).toMatch(form);
  expect(answers("solve", boards).map(({ solutions }) => solutions)).toEqual([1, 1, 1]);
});

test("a size too small for its difficulty gives the nearest, and says so once", () => {
  const { status, stdout, stderr } = spillway(
    "generate net --seed a --size 3 --difficulty hard --walls 1 --count 3".split(" "),
  );
  expect(status).toBe(0);
  expect(stdout.match(/mode: net/g)).toHaveLength(3);
  expect(stderr).toBe("No hard board was found at 3x3. The nearest is easy.\n");
});
