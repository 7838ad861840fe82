// The IndexedDB store for tables too large for localStorage.

/**
 * Runs one transaction. No connection is left open, since that can keep a page out of the back/forward cache.
 * @param {(store: IDBObjectStore) => IDBRequest | void} ask
 * @returns {Promise<unknown>}
 */
const withRows = (ask) =>
  new Promise((resolve, reject) => {
    const opening = indexedDB.open('fitscope');
    opening.onupgradeneeded = () => opening.result.createObjectStore('rows');
    opening.onerror = () => reject(opening.error);
    opening.onsuccess = () => {
      const transaction = opening.result.transaction('rows', 'readwrite');
      const request = ask(transaction.objectStore('rows'));
      transaction.oncomplete = () => resolve(request?.result);
      transaction.onabort = () => reject(transaction.error);
      opening.result.close();
    };
  });

/** @type {Pick<Window['fitscopeHost'], 'getRows' | 'putRows' | 'keepRows'>} */
export const rowStore = {
  // Rows may have been stored as an array of doubles.
  getRows: (key) => withRows((store) => store.get(key)).then((found) => (ArrayBuffer.isView(found) ? new Uint8Array(found.buffer) : undefined)),
  putRows: (key, bytes) => withRows((store) => store.put(bytes, key)),
  keepRows: (wanted) =>
    withRows((store) => {
      const listing = store.getAllKeys();
      listing.onsuccess = () => listing.result.filter((key) => !wanted.includes(String(key))).forEach((key) => store.delete(key));
      return listing;
    }).catch(() => {}),
};
