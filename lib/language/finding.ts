import type { Json } from '@/lib/core/base/json';
import type { Operation, OperationOf } from '@/lib/core/operations';
import type { KnownField } from '@/lib/language/vocabulary/known-field';
import type { Clause } from './clauses';
import type { Message } from './message';
import { quoteOf } from './message';
import type { Span } from './text';

/** What one part of the pipeline made of a message: something to write, or something to say of it. */
export type Finding = { clause: Clause } & ({ operation: Operation } | { doubt: string });

/** A value for a field, before it is known whether to save it, propose it or let it go. */
export interface Candidate {
  clause: Clause;
  /** The words of the value. */
  span: Span;
  /** Where a cue belongs in the quote too. */
  quoted?: Span;
  field: KnownField;
  value: Json;
  mode?: OperationOf<'answer'>['mode'];
  /** The words allow another reading. */
  unsure?: boolean;
  /** It is given as a guess: "about ten". */
  isRough?: boolean;
  /** It is worded as a change to what is stored: "one more night". */
  isRelative?: boolean;
  /** It is the free text that was asked for. */
  isReply?: boolean;
  /** The value that it was counted from. It is no surer than that. */
  restsOn?: Candidate;
  /** Its words, where they were in an earlier message. */
  earlierQuote?: string;
}

/** The answer is tentative if its clause hedges. */
export function answerFrom(message: Message, candidate: Candidate): Finding {
  const { clause, span, quoted = span, field, value, mode, unsure, isRough } = candidate;
  const tentative = clause.hedged || isRough;
  const quote = candidate.earlierQuote ?? quoteOf(message, quoted);
  return {
    clause,
    operation: {
      type: 'answer',
      field: field.address,
      value,
      mode,
      quote,
      tentative,
      unsure: unsure && !tentative,
    },
  };
}

export const isCandidate = (found: Candidate | Finding): found is Candidate => 'field' in found;

export function operationsOf(findings: readonly Finding[]): Operation[] {
  return findings.flatMap((finding) => ('operation' in finding ? [finding.operation] : []));
}

export function fieldsOf(findings: readonly Finding[]): string[] {
  return operationsOf(findings).flatMap((operation) =>
    'field' in operation && operation.field ? [operation.field] : [],
  );
}
