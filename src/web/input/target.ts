/** Whether an event happened on or inside something that a selector picks. */
export function within({ target }: Event, selector: string): boolean {
  return target instanceof Element && target.closest(selector) !== null;
}
