/** The last model's files stay in the browser, so that a reload finds them. Failing to is no fault. */

const STORE = "files";

function settled<Result>(request: IDBRequest<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => { resolve(request.result); };
    request.onerror = () => { reject(new Error("no storage")); };
  });
}

async function store(mode: IDBTransactionMode): Promise<IDBObjectStore> {
  const opening = indexedDB.open("burin");
  opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
  return (await settled(opening)).transaction(STORE, mode).objectStore(STORE);
}

export async function keepFiles(model: string, files: readonly File[]): Promise<void> {
  await store("readwrite")
    .then((kept) => (kept.clear(), settled(kept.put(files, model))))
    .catch(() => undefined);
}

export async function keptFiles(model: string): Promise<File[] | undefined> {
  return store("readonly")
    .then((kept) => settled(kept.get(model) as IDBRequest<File[] | undefined>))
    .catch(() => undefined);
}
