import type { Citation, Source } from './events';
import type { Json } from './json';
import type { Answering, State } from './state';

/** What a model in a call is answering. It hears the voice itself, so the transcript may come after its write. */
export interface Speech {
  messageId: string;
  /** The version that the traveler can have seen when they began to speak. */
  since: number;
  answering?: Answering;
  /** The utterances whose transcripts were still to come when the model wrote. */
  awaited: string[];
  /** Refuse the whole write, and not just the parts, if any of it needs a transcript first. */
  canWait?: boolean;
}

/** Words that a call's model passed over may have been for someone else. They are kept, but nothing rests on them. */
export const asideIdOf = (messageId: string) => `aside:${messageId}`;
export const isAside = ({ messageId, inCall }: { messageId: string; inCall?: true }) =>
  inCall === true && messageId.startsWith(asideIdOf(''));

/** An answer that was saved on a quote which no transcript has shown. */
export interface Unmatched {
  quote: string;
  /** The utterances that may hold the quote. */
  awaited: string[];
  /** The value that the answer replaced. */
  before?: Json;
  /** When to stop waiting. It is absent after that, and the answer is then flagged. */
  until?: string;
}

export type SpeechEvent =
  | ({ type: 'quote-awaited'; field: string } & Unmatched)
  | { type: 'quote-matched'; field: string; citation: Citation; inferred?: true }
  | { type: 'quote-missed'; field: string };

/** The part of `evolve` for quotes that came before their transcripts. */
export function speechChangesOf(state: State, event: SpeechEvent): Partial<State> {
  const { field } = event;
  if (event.type === 'quote-awaited') {
    const { quote, awaited, before, until } = event;
    return { unmatched: { ...state.unmatched, [field]: { quote, awaited, before, until } } };
  }
  const [entry, answer] = [state.unmatched?.[field], state.answers[field]];
  if (!entry || !answer) return {};
  if (event.type === 'quote-missed')
    return { unmatched: { ...state.unmatched, [field]: { ...entry, until: undefined } } };

  const cited = <Written extends { source: Source }>(written: Written): Written => ({
    ...written,
    source: { ...written.source, ...event.citation, ...(event.inferred && { inferred: true }) },
  });
  const isMirror = ({ change, source }: State['facts'][number]) =>
    change === answer.change && source.quote === entry.quote && !source.span;
  return {
    answers: { ...state.answers, [field]: cited(answer) },
    facts: state.facts.map((fact) => (isMirror(fact) ? cited(fact) : fact)),
    unmatched: withoutUnmatched(state, field),
  };
}

export function withoutUnmatched({ unmatched }: State, field: string): State['unmatched'] {
  return unmatched && Object.fromEntries(Object.entries(unmatched).filter(([key]) => key !== field));
}

/** When the wait for each transcript ends. */
export const transcriptDeadlines = ({ unmatched = {} }: State) =>
  Object.values(unmatched).flatMap(({ until }) => until ?? []);
