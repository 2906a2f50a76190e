/** What opening people's files may cost the server. */
export const CAPS = {
  /** For one file, from when its turn comes. */
  seconds: 20,
  /** All that the worker holds, on the heap and off it. */
  memoryMegabytes: 1024,
  waitingFiles: 40,
  /** After this long with nothing to do, the worker ends. */
  idleSeconds: 30,
};

export type Caps = typeof CAPS;
