/** The blocks of the score file, in IndexedDB. `inside/storage.py` tells the whole story. */

import { type IDBPDatabase, openDB } from "idb";
import type { Blocks, Stored } from "./messages";

const TROUBLES: Record<string, string> = {
  QuotaExceededError: "This browser's storage is full",
  VersionError: "This browser's scores are from a newer page",
};

let database: IDBPDatabase | undefined;

function close() {
  database?.close();
  database = undefined;
}

/** One transaction, so it is all or nothing, and no other tab can come in between. */
async function swap(known: string | undefined, changed: Blocks, gone: string[]): Promise<Stored> {
  database ??= await openDB("pocket-arcade", 1, {
    upgrade: (created) => void created.createObjectStore("blocks"),
    blocking: close, // a newer page wants to upgrade it
  });
  const { store, done } = database.transaction("blocks", "readwrite");
  done.catch(close); // the request that failed is what tells of it
  const found: unknown = await store.get("stamp");
  let stamp = typeof found === "string" ? found : "";
  if (stamp !== known) {
    const [keys, values] = await Promise.all([store.getAllKeys(), store.getAll()]);
    const blocks: Blocks = {};
    keys.forEach((key, n) => {
      const isBlock = typeof key === "string" && /^[\w.-]+\.db\/\d{1,5}$/.test(key);
      if (isBlock && values[n] instanceof Uint8Array) blocks[key] = values[n];
    });
    return { stamp, blocks };
  }
  const writes = [
    ...Object.entries(changed).map(([key, data]) => store.put(data, key)),
    ...gone.map((key) => store.delete(key)),
  ];
  if (writes.length) {
    stamp = crypto.getRandomValues(new Uint32Array(2)).join("-");
    await Promise.all([...writes, store.put(stamp, "stamp"), done]);
  }
  return { stamp };
}

/** Store these blocks, unless the stamp is not the `known` one. Then return all that there are. */
export async function exchange(known?: string, changed: Blocks = {}, gone: string[] = []) {
  try {
    return await swap(known, changed, gone);
  } catch (error) {
    close();
    return { trouble: TROUBLES[(error as Error).name] ?? "This browser will not store scores" };
  }
}
