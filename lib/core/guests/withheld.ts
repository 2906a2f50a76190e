import type { Json } from '@/lib/core/base/json';

/** What a guest reads in place of what came from the traveler's memory. No answer may hold it, hence the rare brackets. */
export const WITHHELD = '‹private›';

const WHOLE = Symbol('whole');

/** Keeps an answer's value for the workflow's conditions, under a key that JSON leaves out. */
export function withhold<Given extends { value: Json }>(answer: Given): Given {
  return { ...answer, value: WITHHELD, [WHOLE]: answer.value };
}

export function wholeValueOf(answer: { value: Json; [WHOLE]?: Json }): Json {
  return WHOLE in answer && answer[WHOLE] !== undefined ? answer[WHOLE] : answer.value;
}
