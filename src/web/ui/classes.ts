/** A `class` attribute from names, leaving out those whose condition failed. */
export function classes(...names: readonly (string | false | undefined)[]): string {
  return names.filter(Boolean).join(" ");
}
