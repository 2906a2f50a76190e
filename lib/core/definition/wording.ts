/** What a workflow calls its people: a singular noun each, as it reads after "the". */
export interface People {
  /** Whoever the concierge talks to: "claimant", "patient". */
  traveler: string;
  /** Whoever answers an action, where no one `recipient` is meant: "partner". */
  supplier: string;
}

export const USUAL_PEOPLE: People = { traveler: 'traveler', supplier: 'supplier' };

export interface Wording {
  /** On its badge, and over its section of the summary: "Approved". */
  label: string;
  /** What the traveler is told, in whole sentences: "Our assessor has approved your claim." */
  text: string;
}

/** An action's own words for where its request stands. */
export interface Outcomes {
  requested?: Wording;
  confirmed?: Wording;
  failed?: Wording & {
    /** It is a decision, so it is no longer open, and the traveler can't send the same details again. */
    final?: boolean;
  };
}
