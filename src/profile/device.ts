import type { Entries } from "./entries.ts";

/** Texts that belong to this browser or machine alone, such as a server's token. No export holds them. */
export class DeviceEntries {
  constructor(private readonly entries: Entries) {}

  /** A name is one lower-case word, and is the key in the store. */
  get(name: string): string | undefined {
    return this.entries.text(name);
  }

  set(name: string, text: string): void {
    this.entries.writeText(name, text);
  }

  delete(name: string): void {
    this.entries.remove(name);
  }
}
