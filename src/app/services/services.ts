import { erasureWarning, TROUBLES } from "../../messages/keeping.ts";
import { Profile } from "../../profile/profile.ts";
import { Controls } from "../controls/controls.ts";
import { BackgroundTasks } from "./background-tasks.ts";
import type { Host } from "./host.ts";
import { Notices } from "./notices.ts";
import { Outbox } from "./outbox.ts";
import { Viewpoints } from "./viewpoints.ts";

/** What only the face knows, and keeps up to date. */
export interface FaceState {
  /** How many quarters clockwise the board is turned on the screen. */
  viewTurn: number;
  /** Whether the player is using keys or a gamepad, and so should start each round with a cursor. */
  usingKeys: boolean;
  /** What is in the page's Open box. It outlasts the box, so that an error never costs a typed level. */
  typed: string;
}

/** What every screen may use. None of it knows which screen is up. */
export interface Services {
  readonly host: Host;
  readonly profile: Profile;
  readonly controls: Controls;
  readonly tasks: BackgroundTasks;
  readonly outbox: Outbox;
  readonly notices: Notices;
  readonly faceState: FaceState;
  readonly viewpoints: Viewpoints;
}

export function createServices(host: Host): Services {
  const outbox = new Outbox();
  const notices = new Notices(host, outbox);
  const profile = new Profile(host.store, host, (trouble) => notices.add(TROUBLES[trouble]));
  return {
    host,
    profile,
    controls: new Controls(profile),
    tasks: new BackgroundTasks(host),
    outbox,
    notices,
    faceState: { viewTurn: 0, usingKeys: !host.can.has("touch"), typed: "" },
    viewpoints: new Viewpoints(profile.device),
  };
}

/** Whether to leave out motion that is only there for show. */
export function wantsStill({ profile: { settings }, host }: Services): boolean {
  return settings.motion === "system" ? host.prefersStill() : settings.motion === "reduced";
}

export function wantsContrast({ profile, host }: Pick<Services, "profile" | "host">): boolean {
  return profile.settings.contrast ?? host.prefersContrast?.() ?? false;
}

/** For when there is work to lose: asks the host never to erase it, and says so if it will not promise. */
export function protectSaves({ host, notices }: Services): void {
  host.persist?.(() => notices.add(erasureWarning(host.installsApart === true)));
}
