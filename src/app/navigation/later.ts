import { inPart } from "../services/parts.ts";

/** What navigation needs only once the player has gone beyond the title and a first game. */
export const screens = inPart("menus", () => import("./screens.ts"));
