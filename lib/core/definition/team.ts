/** In the order of ISO's numbers for them. */
export const WEEKDAYS = ['mon', 'tue', 'wed', 'thu', 'fri', 'sat', 'sun'] as const;

/** When staff answer, in the workflow's time zone. */
export interface OpeningHours {
  /** Times are HH:MM. A range whose `to` comes before its `from` runs overnight, and belongs to the day it starts on. */
  open: readonly { days: readonly (typeof WEEKDAYS)[number][]; from: string; to: string }[];
  /** Days on which no range starts: `2027-04-02`, `12-25` for every year, or dates from one to another. */
  closed?: readonly (string | { from: string; to: string })[];
}

/** What joins the desk's queue although nothing has gone wrong. */
export interface RaiseTasks {
  whenReady?: boolean;
  /** It counts only where the next move is the traveler's, and they have left an email address or a phone number. */
  whenQuietForHours?: number;
}
