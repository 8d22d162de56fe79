// The title screen and Rush come first. The rest of the game is loaded in parts, so that a first visit is quick.

/** Each part, with the one that must come along with it. */
const NEEDS = {
  /** The bot that plays behind the title, and coaches. */
  bot: undefined,
  /** Playing and drawing anything but Rush for one. */
  modes: "bot",
  /** Nearly every screen of words, and all that those lead to. */
  menus: "modes",
  editor: "menus",
  online: "menus",
  /** Reading what is pasted, dropped or linked. */
  formats: "menus",
} as const;

export type Part = keyof typeof NEEDS;

interface Member {
  readonly part: Part;
  readonly load: () => Promise<unknown>;
  module?: unknown;
}

/** Like modules themselves, these are loaded once for the whole program. */
const members: Member[] = [];

/** Makes a module a member of a part. The result gives the module, to a caller that knows its part to be loaded. */
export function inPart<Module>(part: Part, load: () => Promise<Module>): () => Module {
  const member: Member = { part, load };
  members.push(member);
  return () => {
    if (!member.module) throw new Error(`The part "${part}" was used before it was loaded.`);
    return member.module as Module;
  };
}

function missingFrom(part: Part | undefined): Member[] {
  if (!part) return [];
  return [...missingFrom(NEEDS[part]), ...members.filter((member) => member.part === part && !member.module)];
}

export function isLoaded(part: Part): boolean {
  return missingFrom(part).length === 0;
}

export async function loadPart(part: Part): Promise<void> {
  // A module that is loaded may add members of its own.
  while (!isLoaded(part)) {
    await Promise.all(missingFrom(part).map(async (member) => Object.assign(member, { module: await member.load() })));
  }
}

/** For where loading costs little: from a disk, or in a test. Nothing then waits for a part. */
export async function loadEveryPart(): Promise<void> {
  for (const part of Object.keys(NEEDS) as Part[]) await loadPart(part);
}
