import { isLevel } from "../../game/families.ts";
import { difficultiesOf, NET_DIFFICULTIES } from "../../turning/board.ts";
import type { Action } from "../controls/keys.ts";
import type { Session } from "../play/session.ts";
import { isLoaded, type Part } from "../services/parts.ts";
import { screens } from "./later.ts";
import type { Navigation } from "./navigation.ts";

/** What may be asked of a result before it shows. Space and Enter wait: they may be left over from play. */
const SKIPS_ENDING: readonly Action[] = ["restart", "back", ...NET_DIFFICULTIES];

const LEAVES_PLAY: readonly Action[] = ["back", "pause", "restart", "quit"];

/** What a seat can do only once a part has been loaded. */
const NEEDS_PART: Partial<Record<Action, Part>> = { hint: "bot", explain: "menus" };

/** Gives an action to whatever the screen shows, and failing that to the screen itself. */
export function routeAction(navigation: Navigation, action: Action, seat: number): void {
  if (SKIPS_ENDING.includes(action)) navigation.skipEnding();
  const { screen } = navigation;
  const part = screen.kind === "play" ? NEEDS_PART[action] : undefined;
  if (part && !isLoaded(part)) navigation.when(part, () => routeAction(navigation, action, seat));
  else if ("menu" in screen) {
    if (screen.menu.act(action)) return;
    if (action === "back") navigation.back();
  } else if (screen.kind === "play" && screen.session.request.kind === "online") {
    // No one key may throw away a game that others are in.
    if (screen.session.seat.act(action)) return;
    if (LEAVES_PLAY.includes(action)) navigation.pause();
    if (action === "help") actInPlay(navigation, screen.session, action);
    if (action !== "mute") return;
  } else if (screen.kind === "play") {
    if (screen.session.seats[seat]?.act(action)) return;
    actInPlay(navigation, screen.session, action);
  } else if (screen.kind === "editor") {
    if (screen.editor.act(action)) return;
    screens().actInEditor(navigation, screen.editor, action);
  } else if (screen.kind === "replay") {
    if (screen.viewer.act(action)) return;
    const { replay, instant, seat } = screen.viewer;
    if (action === "yes" && instant) navigation.practise(replay, instant, seat);
    if (action === "help") navigation.push(screens().viewerHelp);
    if (action === "back") navigation.back();
  }
  actAnywhere(navigation, action);
}

/** The actions that take a player out of a game in play. */
function actInPlay(navigation: Navigation, session: Session, action: Action): void {
  const { request, seat, match } = session;
  const difficulty = difficultiesOf(request.mode).find((name) => name === action);
  const inMenus = (move: () => void) => navigation.when("menus", move);
  if (action === "back") navigation.leaveGame();
  else if (action === "pause") navigation.pause();
  else if (action === "help") inMenus(() => navigation.push(() => screens().modeHelp(navigation, request.mode)));
  else if (action === "restart") inMenus(() => screens().askToRestart(navigation));
  else if (action === "explain" && seat.extras.includes(action))
    inMenus(() => screens().askToExplain(navigation, session));
  else if (difficulty && !isLevel(match.start.board))
    inMenus(() => screens().askToReplace(navigation, session, difficulty));
}

function actAnywhere(navigation: Navigation, action: Action): void {
  const { profile, host, session } = navigation;
  if (action === "mute" && host.can.has("sound")) profile.change({ muted: !profile.settings.muted });
  if (action === "quit" && (host.quit || session)) navigation.when("menus", () => screens().askToQuit(navigation));
}
