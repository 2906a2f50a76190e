/** What opening people's files may cost the server. */
export const CAPS = {
  /** Processor time for one file, so that a busy server doesn't blame the file. */
  seconds: 20,
  /** By the clock, from when the file's turn comes. */
  patienceSeconds: 120,
  /** All that the worker holds, on the heap and off it. */
  memoryMegabytes: 1024,
  waitingFiles: 40,
  /** After this long with nothing to do, the worker ends. */
  idleSeconds: 30,
};

export type Caps = typeof CAPS;
