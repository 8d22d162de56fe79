import { MAY_BE_ERASED } from "../../messages/keeping.ts";
import type { Services } from "../services/services.ts";

/** So many stars, bests and Daily results are worth a prompt from the browser, and a warning from us. */
const WORTH_KEEPING = 3;

/** Once there is progress, asks the host never to erase it, and says so if it will not promise. */
export function protectSaves({ host, profile, notices }: Services): void {
  if (profile.resultCount < WORTH_KEEPING) return;
  host.persist?.(() => notices.add(MAY_BE_ERASED));
}
