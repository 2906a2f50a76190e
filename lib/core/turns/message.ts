import { type Refusal, refuse } from '@/lib/core/base/refusal';
import { checkSizes } from '@/lib/core/files/limits';

export const MESSAGE_LIMIT = 10_000;

/** The composer runs this too, so that it can object before anything is sent. */
export function checkMessage(
  text: string,
  files: readonly { name: string; size: number }[] = [],
): Refusal | undefined {
  if (files.length === 0 && !/[^\s\p{Cc}\p{Cf}]/u.test(text))
    return refuse('invalid-message', 'The message is empty.');
  const length = [...text].length;
  if (length <= MESSAGE_LIMIT) return checkSizes(files);
  const [has, limit] = [length, MESSAGE_LIMIT].map((count) => count.toLocaleString('en-GB'));
  return refuse('invalid-message', `The message has ${has} characters, and the limit is ${limit}.`);
}
