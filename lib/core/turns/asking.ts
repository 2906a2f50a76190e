import type { AskingEvent, Reply } from './events';

/** How the asking has gone so far. Fields and items go by their addresses. */
export interface Asking {
  /** How often each question has been put. */
  counts: Record<string, number | undefined>;
  /** What can't be deferred, and the traveler would rather give later. It is asked last, in this order. */
  putOff: string[];
  /** By field, the options that were offered and not wanted. */
  turnedDown: Record<string, string[] | undefined>;
  /** How many messages have corrected what the concierge saved. */
  corrections: number;
  /** How many replies in a row have left the open question unsaid. */
  silences: number;
}

export const nothingAsked: Asking = { counts: {}, putOff: [], turnedDown: {}, corrections: 0, silences: 0 };

/** The part of `evolve` for the asking. */
export function askingAfter(asking: Asking, event: AskingEvent | ({ type: 'reply-sent' } & Reply)): Asking {
  switch (event.type) {
    case 'question-put-off':
      return { ...asking, putOff: [...asking.putOff.filter((each) => each !== event.target), event.target] };
    case 'options-turned-down': {
      const options = [...new Set([...(asking.turnedDown[event.field] ?? []), ...event.options])];
      return { ...asking, turnedDown: { ...asking.turnedDown, [event.field]: options } };
    }
    case 'reply-sent': {
      const { question, isTacit, isCorrection } = event;
      const asked = isTacit ? undefined : (question?.field ?? question?.item);
      return {
        ...asking,
        counts: asked ? { ...asking.counts, [asked]: (asking.counts[asked] ?? 0) + 1 } : asking.counts,
        corrections: asking.corrections + (isCorrection ? 1 : 0),
        silences: isTacit ? asking.silences + 1 : 0,
      };
    }
  }
}
