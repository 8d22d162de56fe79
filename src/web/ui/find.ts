/** An element that is known to be on the page. */
export function find<Found extends Element = HTMLElement>(selector: string): Found {
  return document.querySelector(selector) as Found;
}
