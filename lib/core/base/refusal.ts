type RefusalCode =
  | 'not-found'
  | 'invalid-request'
  | 'too-large'
  | 'too-many'
  | 'unavailable'
  | 'invalid-message'
  | 'unknown-target'
  | 'invalid-value'
  | 'no-quote'
  | 'no-transcript'
  | 'contradicts-quote'
  | 'needs-confirmation'
  | 'flagged'
  | 'stale'
  | 'policy'
  | 'not-possible'
  | 'ended'
  | 'forbidden'
  | 'turn-over';

/** An expected "no". Its message is fit to show a traveler, and names the cause. */
export interface Refusal {
  code: RefusalCode;
  message: string;
  /** The field, item, form or fact concerned. */
  target?: string;
  alternatives?: string[];
}

export function refuse(code: RefusalCode, message: string, alternatives?: Iterable<string>): Refusal {
  return { code, message, ...(alternatives && { alternatives: [...alternatives] }) };
}

export type Result<Value> = { ok: true; value: Value } | { ok: false; refusal: Refusal };

export const ok = <Value>(value: Value): Result<Value> => ({ ok: true, value });

export const refused = (...args: Parameters<typeof refuse>): { ok: false; refusal: Refusal } => ({
  ok: false,
  refusal: refuse(...args),
});

/** For a write whose answer from the database was lost. */
export const IN_DOUBT = 'We can’t tell whether that was saved. Please try again shortly.';

/** For callers to whom a refusal is a bug. */
export function unwrap<Value>(result: Result<Value>): Value {
  if (!result.ok) throw new Error(result.refusal.message);
  return result.value;
}
