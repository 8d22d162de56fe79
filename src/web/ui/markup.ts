/**
 * Describing the document, and bringing it into line with a new description. The page's markup holds no state of its
 * own, so this is all it needs of a view library, and the smallest well-kept one would take a twentieth of its budget.
 */

type Handler = (event: Event) => unknown;
type Attributes = Readonly<Record<string, string | number | boolean | Handler | undefined>>;

interface Tag {
  readonly name: string;
  readonly attributes: Attributes;
  readonly children: readonly Markup[];
}

/** A string is only ever text. What is left out by `false` or `undefined` still holds its place among its siblings. */
export type Markup = Tag | string | false | undefined;

/** An element. One whose `key` changes is made anew; `value` and `on…` set properties; the rest are attributes. */
export function h(name: string, attributes: Attributes = {}, ...children: (Markup | readonly Markup[])[]): Tag {
  return { name, attributes, children: children.flat() };
}

const SVG = "http://www.w3.org/2000/svg";

/** What each node was last made to show. */
const shown = new WeakMap<Node, Tag>();

/** Makes the children of `parent` match the markup, touching only what differs so that focus and scrolling survive. */
export function patch(parent: Element, children: readonly Markup[], before = parent.childNodes.length): void {
  for (let spare = before - 1; spare >= children.length; spare--) parent.childNodes[spare].remove();
  for (const [index, child] of children.entries()) {
    const old: ChildNode | undefined = parent.childNodes[index];
    const node = typeof child === "object" ? patchElement(old, child) : patchText(old, child || "");
    if (!old) parent.append(node);
    else if (node !== old) old.replaceWith(node);
  }
}

function patchText(old: Node | undefined, text: string): Node {
  if (!(old instanceof Text)) return new Text(text);
  if (old.data !== text) old.data = text;
  return old;
}

function patchElement(old: Node | undefined, tag: Tag): Node {
  const { name, attributes, children } = tag;
  const last = old && shown.get(old);
  const kept = last?.name === name && last.attributes.key === attributes.key ? last : undefined;
  const drawn = name === "svg" || name === "path";
  const element = kept ? (old as Element) : drawn ? document.createElementNS(SVG, name) : document.createElement(name);
  for (const attribute in { ...kept?.attributes, ...attributes }) {
    const value = attributes[attribute];
    if (attribute === "key" || value === kept?.attributes[attribute]) continue;
    if (attribute === "value" || attribute.startsWith("on")) Reflect.set(element, attribute, value);
    else if (value === undefined) element.removeAttribute(attribute);
    else element.setAttribute(attribute, String(value));
  }
  patch(element, children, kept?.children.length ?? 0);
  shown.set(element, tag);
  return element;
}
