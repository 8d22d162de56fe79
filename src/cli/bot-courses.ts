import { campaignLevel } from "../catalog/campaign.ts";
import { readOptions } from "../formats/links/options.ts";
import { readChoice } from "../formats/parsing/value.ts";
import { isLevel } from "../game/families.ts";
import { flawOf } from "../laying/flaw.ts";
import type { Level } from "../laying/level.ts";
import { bonusLevel, rushLevel } from "../laying/rush.ts";
import { duelLevel } from "../laying/versus-levels.ts";
import { flawSentence } from "../messages/flaw.ts";
import { Failure } from "./failure.ts";
import { boardName, readBoardsFrom } from "./input.ts";
import { remark } from "./output.ts";

const MODES = ["rush", "campaign", "bonus", "duel"] as const;

export interface CourseFlags {
  mode?: string;
  level?: string;
  run?: boolean;
  record?: string;
}

/** Something to play. A Rush level differs from seed to seed. */
export interface Course {
  readonly kind: "level" | "run" | "duel";
  readonly levelFor: (seed: string) => Level;
  readonly number?: number;
}

export async function coursesFor(file: string | undefined, flags: CourseFlags): Promise<Course[]> {
  if (flags.run && flags.mode?.toLowerCase() !== "rush") throw new Failure("--run needs --mode rush.");
  if (flags.mode === undefined) return coursesIn(file, flags);
  if (file !== undefined) throw new Failure("Give a file or --mode, not both.");
  const mode = readChoice({ name: "--mode", text: flags.mode }, MODES);
  if (mode === "bonus" || mode === "duel") {
    refuseLevel(flags);
    return [mode === "duel" ? { kind: "duel", levelFor: duelLevel } : { kind: "level", levelFor: bonusLevel }];
  }
  const { level: number = 1 } = readOptions(mode, { level: flags.level }, "play");
  const levelFor = (seed: string) => (mode === "rush" ? rushLevel(seed, number) : campaignLevel(number));
  return [{ kind: flags.run ? "run" : "level", number, levelFor }];
}

function refuseLevel({ level }: CourseFlags): void {
  if (level !== undefined) throw new Failure("--level needs --mode rush or --mode campaign.");
}

async function coursesIn(file: string | undefined, flags: CourseFlags): Promise<Course[]> {
  refuseLevel(flags);
  const boards = await readBoardsFrom(file);
  if (flags.record !== undefined && boards.length > 1) {
    throw new Failure(`--record takes one board, and there are ${boards.length}.`);
  }
  return boards.map(({ board }, index) => {
    const name = boardName(index, boards.length);
    if (!isLevel(board)) {
      throw new Failure(`${name} is a ${board.mode} puzzle, and the bot only races the water. Try "spillway solve".`);
    }
    if (board.mode === "duel") return { kind: "duel", levelFor: () => board };
    const flaw = flawOf(board);
    if (flaw) remark(`${name} cannot be won as drawn. ${flawSentence(board, flaw)}`);
    return { kind: "level", levelFor: () => board };
  });
}
