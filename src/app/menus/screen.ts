import { chapterOf, type World, worldOf } from "../../catalog/chapters.ts";
import type { Profile } from "../../profile/profile.ts";
import { nextCampaignLevel } from "../../profile/progress.ts";
import type { Editor } from "../editor/editor.ts";
import type { ReplayViewer } from "../play/replay-viewer.ts";
import type { Session } from "../play/session.ts";
import type { TitleDemo } from "../play/title-demo.ts";
import type { Running } from "../services/clock.ts";
import type { OpenMenu } from "./open-menu.ts";

/** What is on show. Only `Navigation` moves from one to another. */
export type Screen =
  | { readonly kind: "home"; readonly menu: OpenMenu; readonly demo: TitleDemo }
  /** A board is being made. */
  | { readonly kind: "making"; readonly menu: OpenMenu }
  | { readonly kind: "play"; readonly session: Session }
  /** A round is over, and stays in view for a moment before its result. */
  | { readonly kind: "ending"; readonly session: Session }
  | { readonly kind: "result"; readonly session: Session; readonly menu: OpenMenu }
  | { readonly kind: "replay"; readonly viewer: ReplayViewer; readonly behind: Lasting }
  | { readonly kind: "editor"; readonly editor: Editor }
  /** Any other menu. It hides what is behind it and stops its time, so that a pause is no chance to study a board. */
  | { readonly kind: "menu"; readonly menu: OpenMenu; readonly behind: Lasting };

/** A screen that never moves on by itself, and so can wait behind another. */
export type Lasting = Exclude<Screen, { kind: "making" | "ending" }>;

/** A screen and those behind it, the top one first. */
export function stackOf(screen: Screen): Screen[] {
  return "behind" in screen ? [screen, ...stackOf(screen.behind)] : [screen];
}

/** How many steps back it is to the title. */
export function depthOf(screen: Screen): number {
  return stackOf(screen).filter(({ kind }) => kind !== "home").length;
}

export function menuOf(screen: Screen): OpenMenu | undefined {
  return "menu" in screen ? screen.menu : undefined;
}

/** The game being played, even while a menu or a replay covers it. */
export function sessionOf(screen: Screen): Session | undefined {
  if ("behind" in screen) return sessionOf(screen.behind);
  return "session" in screen ? screen.session : undefined;
}

/** The editor, even while a menu or a replay covers it. */
export function editorOf(screen: Screen): Editor | undefined {
  return stackOf(screen).find((shown) => shown.kind === "editor")?.editor;
}

/** Whatever game has its board in view. */
export function shownOf(screen: Screen): Session | ReplayViewer | undefined {
  if (screen.kind === "replay") return screen.viewer;
  return "session" in screen ? screen.session : undefined;
}

/** Whatever time is passing for. */
export function runningOf(screen: Screen): Running | undefined {
  if (screen.kind === "home") return screen.demo;
  if (screen.kind === "replay") return screen.viewer;
  if (screen.kind === "ending") return screen.session.seat.encore;
  return screen.kind === "play" ? screen.session : undefined;
}

/** Where a screen is set. The title is set in the chapter that the player has reached. */
export function worldOn(screen: Screen, profile: Profile): World {
  if (screen.kind === "replay") return screen.viewer.world;
  if ("behind" in screen) return worldOn(screen.behind, profile);
  if ("session" in screen) return worldOf(screen.session.request, screen.session.match.level);
  return chapterOf(nextCampaignLevel(profile));
}
