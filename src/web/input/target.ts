/** Whether an event happened on or inside something that a selector picks. */
export function isInside({ target }: Event, selector: string): boolean {
  return target instanceof Element && target.closest(selector) !== null;
}

/** Whether the focus is in something that has its own use for keys. */
export function isTyping(): boolean {
  return document.activeElement?.matches("select, :is(textarea, input):read-write") === true;
}

/** A box takes the number typed in it only when it is left, and it is never told of a screen or a page that goes. */
export function finishNumber(): void {
  document.querySelector<HTMLElement>("input[type=number]:focus")?.blur();
}
