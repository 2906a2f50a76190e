/** One part of a request that has several, on the agent's own list. */
export interface Todo {
  text: string;
  done?: boolean;
  /** The item, goal or agent whose result ticks it off. */
  waitsFor?: string;
}
