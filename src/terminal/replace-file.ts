// Loading atomically makes it listen for SIGINT and SIGTERM, so Ctrl-C then waits for the event loop. A command that
// works for long, or that has its own use for those signals, should `import()` this only when it comes to write.
import { rmSync, statSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { writeFileSync as writeAtomically } from "atomically";

/** A kill, a power cut or a full disk at any moment leaves the old file or the new one. */
export function replaceFile(path: string, content: string | Uint8Array, mode?: number): void {
  // A device or a pipe has nothing to lose, and must not be renamed over. A mistyped folder should fail, not be made.
  const there = statSync(path, { throwIfNoEntry: false });
  if (there ? !there.isFile() : !statSync(dirname(path), { throwIfNoEntry: false })) {
    writeFileSync(path, content);
    return;
  }
  let temporary: string | undefined;
  try {
    writeAtomically(path, undefined, {
      mode,
      tmpCreate: (real) => `${real}.${process.pid}.tmp`,
      // Its own write does not notice when a full disk takes only part of the content.
      tmpCreated(created) {
        temporary = created;
        writeFileSync(created, content);
      },
    });
  } catch (error) {
    if (temporary) rmSync(temporary, { force: true });
    throw error;
  }
}
