import { expect, test } from "./fixture.ts";

const WORLDS = [0, 1, 2, 3, 4, 5];
const THEMES = ["dark", "light", "dark contrast", "light contrast"];

/**
 * How much red, green and blue light add to the brightness that each kind of eye sees. The three dichromats' are the
 * luminance of Machado, Oliveira and Fernandes' 2009 simulations at full severity. An eye with rods alone barely sees red.
 */
const EYES = {
  typical: [0.2126, 0.7152, 0.0722],
  protanopia: [0.114, 0.783, 0.103],
  deuteranopia: [0.278, 0.667, 0.055],
  tritanopia: [0.211, 0.699, 0.09],
  achromatopsia: [0.03, 0.6, 0.37],
};

/** WCAG's least for anything drawn that carries meaning. */
const APART = 3;

/** Each colour as the browser resolves it, in every world and theme. */
function palettes([worlds, themes]) {
  const root = document.documentElement;
  const { style } = document.body;
  const resolve = (name) => {
    style.color = `var(--${name})`;
    return [
      name,
      getComputedStyle(document.body)
        .color.match(/[\d.]+/g)
        .map(Number),
    ];
  };
  return themes.flatMap((theme) =>
    worlds.map((world) => {
      root.className = theme;
      root.dataset.world = world;
      return { theme, world, ...Object.fromEntries(["water", "glass", "rim", "square", "sky"].map(resolve)) };
    }),
  );
}

function contrast(one, other, eye) {
  const linear = (byte) => (byte <= 10 ? byte / 255 / 12.92 : ((byte / 255 + 0.055) / 1.055) ** 2.4);
  const [a, b] = [one, other].map((colour) => eye.reduce((sum, share, at) => sum + share * linear(colour[at]), 0.05));
  return Math.max(a / b, b / a);
}

test("wet and dry differ in brightness alone, in every chapter and theme and to every kind of eye", async ({
  player,
  page,
}) => {
  await player.open();
  const all = await page.evaluate(palettes, [WORLDS, THEMES]);
  const faults = all.flatMap(({ theme, world, water, glass, rim, square }) => {
    // A puzzle's dry pipe is its glass under a tint of its rim.
    const dry = glass.map((part, at) => 0.8 * part + 0.2 * rim[at]);
    const pairs = { "wet and dry": [water, dry], "wet and floor": [water, square], "rim and floor": [rim, square] };
    return Object.entries(EYES).flatMap(([eye, shares]) =>
      Object.entries(pairs)
        .map(([pair, [one, other]]) => ({ theme, world, eye, pair, ratio: contrast(one, other, shares) }))
        .filter(({ ratio }) => !(ratio >= APART)),
    );
  });
  expect(faults).toEqual([]);
  expect(new Set(all.slice(0, 2 * WORLDS.length).map(({ sky }) => String(sky))).size).toBe(2 * WORLDS.length);
});
