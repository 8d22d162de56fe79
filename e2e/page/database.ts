/** Runs in the page: stores any entries that are given, and then reads every one. */
export async function inDatabase(entries: [string, string][] = []): Promise<[string, string][]> {
  const done = (request) =>
    new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
  const database = await done(indexedDB.open("spillway"));
  const table = database.transaction("entries", "readwrite").objectStore("entries");
  for (const [key, text] of entries) table.put(text, key);
  const [keys, texts] = await Promise.all([done(table.getAllKeys()), done(table.getAll())]);
  database.close();
  return keys.map((key, at) => [key, texts[at]]);
}
