// What the largest game costs to keep: a 100x100 Net, turned and locked row by row until it is nearly done.

import { Player } from "../src/app/app.testing.ts";
import { writeCode } from "../src/formats/links/link.ts";
import { median, report, timed } from "./report.ts";

const player = new Player().start("mode=net&size=100x100&seed=bench");
const { session } = player.app;
const { match } = session;
for (const [square, mask] of player.solution().slice(0, -50).entries()) {
  match.advance(40 + (square % 90));
  while (match.game.board.tiles[square] !== mask) match.apply({ type: "turn", square });
  match.apply({ type: "lock", square });
}

const saves = Array.from({ length: 21 }, () => {
  match.advance(1);
  return timed(() => session.save());
});
const resuming = timed(() => player.another().pick("Continue"));
const sharing = timed(() => writeCode({ replay: player.replay }));

report("Saving a nearly finished 100x100 Net, before the store's own time", median(saves), "ms", { atMost: 8 });
report("Continuing it", resuming, "ms", { atMost: 1000 });
report("Making a code of its replay", sharing, "ms", { atMost: 1000 });
