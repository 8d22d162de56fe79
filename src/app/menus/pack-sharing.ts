// Passing on a pack or one of its levels, with a warning first of whatever a friend could not win.
import { type Pack, writePack } from "../../formats/boards/pack.ts";
import { startOf } from "../../game/replay.ts";
import { PACKS, packTitle } from "../../messages/packs.ts";
import { packLevels, packToShare } from "../editor/packs.ts";
import type { MenuContext } from "./context.ts";
import { share } from "./copying.ts";
import { backItem, saveItem } from "./items.ts";
import type { Item } from "./menu.ts";
import { printPackItems } from "./printing.ts";

/** So many are listed. Any more would push the choices off the screen. */
const MOST_WARNINGS = 4;

/** Every way to pass a pack on. `open` is the level that is open in the editor. */
export function packSharingItems(context: MenuContext, pack: Pack, open?: number): Item[] {
  const isPack = pack.levels.length > 1 || pack.name.trim() !== "";
  const single = isPack ? open : 0;
  const boards = packLevels(pack).flatMap(({ board }) => board ?? []);
  return [
    ...(single === undefined ? [] : [{ label: PACKS.shareLevel, choose: () => shareLevel(context, pack, single) }]),
    ...(isPack ? [{ label: PACKS.share, choose: () => sharePack(context, pack) }] : []),
    saveItem(context, PACKS.save, "spillway-pack.txt", () => writePack(pack)),
    ...printPackItems(context, isPack ? packTitle(pack) : undefined, boards),
  ];
}

function shareLevel(context: MenuContext, pack: Pack, index: number): void {
  const { board, trouble } = packLevels(pack)[index];
  warnFirst(context, trouble ? [trouble] : [], board && (() => share(context, startOf(board, context.host.unique()))));
}

function sharePack(context: MenuContext, pack: Pack): void {
  const troubles = packLevels(pack).flatMap(({ board, trouble }, index) =>
    trouble ? [PACKS.troubleIn(index + 1, trouble, !board)] : [],
  );
  const shared = packToShare(pack);
  warnFirst(context, troubles, shared.levels.length > 0 ? () => share(context, { pack: shared }) : undefined);
}

/** There is nothing to `send` if nothing can be played. */
function warnFirst(context: MenuContext, troubles: readonly string[], send?: () => void): void {
  const anyway = () => {
    context.back();
    send?.();
  };
  const more = troubles.length - MOST_WARNINGS;
  if (troubles.length === 0) send?.();
  else {
    context.push(() => ({
      kind: "page",
      title: send ? PACKS.notReady : PACKS.nothingToShare,
      text: [...troubles.slice(0, MOST_WARNINGS), ...(more > 0 ? [PACKS.moreTroubles(more)] : [])],
      items: [backItem(context), ...(send ? [{ label: PACKS.shareAnyway, choose: anyway }] : [])],
    }));
  }
}
