const MOST_PAUSES = 1000;

/** Finishes work, noting its progress. Work that would never end fails its test, rather than hanging them all. */
export function promptly(work, progress = []) {
  while (progress.length < MOST_PAUSES) {
    const { done, value } = work.next();
    if (done) return value;
    progress.push(value);
  }
  throw new Error(`The work was not done after ${MOST_PAUSES} pauses.`);
}
