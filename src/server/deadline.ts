/** Gives up waiting after so long. The work itself goes on, so it must do no harm by finishing late. */
export function withDeadline<Output>(milliseconds: number, work: Promise<Output>): Promise<Output> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error(`no answer in ${milliseconds} ms`)), milliseconds);
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
