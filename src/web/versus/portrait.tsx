import type { Portrait } from "../../app/play/scoreboard.ts";

/** The two people have the shapes that mark their pipes on a shared board. */
const PEOPLE = ["M0-19a19 19 0 1 0 .01 0z", "M-4-20q4-4 8 0L20-4q4 4 0 8L4 20q-4 4-8 0L-20 4q-4-4 0-8z"];

/** Each rival's outline, from the bottom of the ladder. */
const RIVALS = [
  "M0-23C6-13 17-6 17 5A17 16 0 0 1-17 5C-17-6-6-13 0-23z",
  "M-14-10C-8-17 8-16 14-9C25-7 25 9 17 12C12 20-10 20-16 13C-25 10-25-7-14-10z",
  "M-18 2C-18-14-4-23 14-21C9-19 8-17 8-15A18 18 0 1 1-18 2z",
  "M-19-19h9v5h5v-5h10v5h5v-5h9v32q0 6-6 6h-26q-6 0-6-6z",
  "M-18 4Q-20-10-15-20L-8-13L-1-24L5-14L17-21Q14-12 18 2A18 17 0 0 1-18 4z",
  "M0-23L6-16L16-18L16-8L23-2L17 6L18 16L8 16L1 23L-6 17L-16 18L-16 8L-23 2L-17-6L-18-16L-8-16z",
];

const OPEN_EYES = "M-6-4v3M6-4v3";
const EXPRESSIONS = {
  calm: `${OPEN_EYES}M-6 6q6 6 12 0`,
  worried: `${OPEN_EYES}M-9-8l4-2M9-8l-4-2M-6 9q3-4 6-1t6-1`,
  won: "M-9-2q3-5 6 0M3-2q3-5 6 0M-7 4h14q-1 8-7 8t-7-8",
  lost: "M-8-5l5 5m0-5l-5 5M3-5l5 5m0-5l-5 5M-5 10q5-5 10 0",
  asleep: "M-9-2q3 3 6 0M3-2q3 3 6 0M-2 8h4",
};

/** A player's face, which shows how the game is going for them. */
export function PortraitView({ of: { corner, rung, mood = "calm" } }: { of: Portrait }) {
  // In a crowd, all the others look like the second seat.
  const seat = Math.min(corner, 1);
  return (
    <svg class={`portrait seat-${seat} ${mood}`} viewBox="-24 -24 48 48" aria-hidden="true">
      <path d={rung ? RIVALS[rung - 1] : PEOPLE[seat]} />
      <path class="expression" d={EXPRESSIONS[mood]} />
    </svg>
  );
}
