/** A hosted model ends a reply with it where the guide had no answer, which its prose can't tell us in every language. */
export const NO_ANSWER_TAG = '<no_answer/>';

const TAG = /\s*<\/?no_answer\s*\/?>/g;

/** The text may still be unfinished, and end in the start of the tag. */
export function splitNoAnswer(whole: string): { text: string; isUnanswered: boolean } {
  const text = whole.replace(TAG, '');
  const last = text.lastIndexOf('<');
  const isBegun = last !== -1 && NO_ANSWER_TAG.startsWith(text.slice(last));
  return { text: isBegun ? text.slice(0, last).trimEnd() : text, isUnanswered: text !== whole };
}
