// What is open, kept in the page's address so that it can be linked to and survives a reload.

/** Safari refuses a page that changes its address more often than this, in milliseconds. */
const WRITE_INTERVAL = 350;

const readAddress = () => new URLSearchParams(location.hash.slice(1));

let address = readAddress();
let lastWrite = -WRITE_INTERVAL;
let pendingWrite = 0;

addEventListener("hashchange", () => {
  clearTimeout(pendingWrite);
  address = readAddress();
});

/** @param {string} name */
export function addressPart(name) {
  return address.get(name);
}

/**
 * The present address with some parts changed; a null part is removed.
 * @param {Record<string, string | number | null>} changes
 */
export function addressWith(changes) {
  const parts = Object.entries({ ...Object.fromEntries(address), ...changes });
  const kept = parts.filter(([, value]) => value !== null && value !== "");
  return `#${new URLSearchParams(kept.map(([name, value]) => [name, String(value)]))}`;
}

/**
 * Records a change that the page has already made. Only a new entry is a step for the Back button.
 * @param {Record<string, string | number | null>} changes
 */
export function recordInAddress(changes, { isNewEntry = false } = {}) {
  const hash = addressWith(changes);
  address = new URLSearchParams(hash.slice(1));
  const write = () => {
    lastWrite = performance.now();
    history[isNewEntry ? "pushState" : "replaceState"](null, "", hash);
  };
  clearTimeout(pendingWrite);
  const wait = lastWrite + WRITE_INTERVAL - performance.now();
  if (isNewEntry || wait <= 0) write();
  else pendingWrite = setTimeout(write, wait);
}

/**
 * Calls a function now, and whenever a link or the Back button changes the address.
 * @param {() => void} follow
 */
export function followAddress(follow) {
  addEventListener("hashchange", follow);
  follow();
}
