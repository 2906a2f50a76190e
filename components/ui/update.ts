const KEY = 'update';
/** A page that is out of date this soon after an update would only be so again. */
const REST_MS = 30_000;

/** What becomes of the action that found the page out of date. */
export type Sequel = 'resent' | 'dropped';

let arrival: { sequel: string | null; at: number } | undefined;
let isReloading = false;

export const isUpdating = () => isReloading;

/** Why this page was loaded, if an update did it. */
export function arrivalByUpdate() {
  if (!arrival) {
    arrival = { sequel: sessionStorage.getItem(KEY), at: performance.now() };
    sessionStorage.removeItem(KEY);
  }
  return arrival.sequel ? arrival : undefined;
}

/** Reloads a page whose build the server no longer runs, and says whether it did. */
export function update(sequel: Sequel): boolean {
  const last = arrivalByUpdate();
  if (last && performance.now() - last.at < REST_MS) return false;
  if (sessionStorage.getItem(KEY) !== 'dropped') sessionStorage.setItem(KEY, sequel);
  isReloading = true;
  location.reload();
  return true;
}
