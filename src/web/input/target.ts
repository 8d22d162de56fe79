/** Whether an event happened on or inside something that a selector picks. */
export function within({ target }: Event, selector: string): boolean {
  return target instanceof Element && target.closest(selector) !== null;
}

/** Picks the elements that have their own use for keys and for what is pasted. */
export const TYPED_IN = "textarea, select, input[type=text], input[type=number]";
