// Who a player is to a server: a name that they can change, and a secret token that never leaves this device otherwise.

import { MOST_NAME, playerName } from "../../../formats/saves/challenge.ts";
import { NAME_PARTS, ONLINE } from "../../../messages/online.ts";
import type { Network } from "../../../online/link.ts";
import { Random, seedOf } from "../../../pipes/random.ts";
import type { Server } from "../../services/host.ts";
import type { MenuContext } from "../context.ts";
import { closingItem } from "../items.ts";
import type { Item } from "../menu.ts";
import { askForText } from "../pages.ts";

/** The name that the player has given, or else one that is made up once and kept. */
export function nameOf({ profile, host }: MenuContext): string {
  const given = playerName(profile.settings.name) || profile.device.get("made-up-name");
  if (given) return given;
  const random = new Random(seedOf(host.unique()));
  const name = NAME_PARTS.map((words) => random.pick(words)).join(" ");
  profile.device.set("made-up-name", name);
  return name;
}

/** Each server has a token of its own, so that none can pass for the player at another. */
export function tokenFor({ profile }: MenuContext, server: Server): string {
  const lines = profile.device.get("tokens")?.split("\n") ?? [];
  const known = lines.map((line) => line.split(" ")).find(([address]) => address === server.address)?.[1];
  if (known) return known;
  const token = server.newToken();
  profile.device.set("tokens", [...lines, `${server.address} ${token}`].join("\n"));
  return token;
}

export function networkFor(context: MenuContext, server: Server): Network {
  return server.network(tokenFor(context, server), () => nameOf(context));
}

export function nameItem(context: MenuContext, renamed?: (name: string) => void): Item {
  const done = (typed: string) =>
    closingItem(context, ONLINE.done, () => {
      context.profile.change({ name: playerName(typed) });
      renamed?.(nameOf(context));
    });
  const entry = { label: ONLINE.name, value: nameOf(context), most: MOST_NAME };
  return {
    label: ONLINE.name,
    detail: entry.value,
    choose: () => askForText(context, { title: ONLINE.name }, entry, done),
  };
}
