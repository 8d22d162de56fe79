// What we use of @exodus/bytes. Its own declarations would bring all of Node's into the core.
export function legacyHookDecode(bytes: Uint8Array): string;
export const TextEncoder: new () => { encode(text: string): Uint8Array<ArrayBuffer> };
export function getBOMEncoding(bytes: Uint8Array): string | null;
export const TextDecoder: new (encoding: string, options: { fatal: boolean }) => { decode(bytes: Uint8Array): string };
