import { addSeconds } from '@/lib/core/base/calendar';
import { type Refusal, refuse } from '@/lib/core/base/refusal';
import type { FileOnRecord } from './events';

export const MEGABYTE = 1024 * 1024;

/** What people may attach. The page checks what it can of these before it uploads anything. */
export const FILE_LIMITS = {
  megabytes: 10,
  pages: 100,
  megapixels: 50,
  filesAMessage: 10,
  megabytesAMessage: 30,
  filesAConversation: 60,
  megabytesADay: 100,
};

/** Whether these can go with one message, as far as their names and sizes tell. */
export function checkSizes(files: readonly { name: string; size: number }[]): Refusal | undefined {
  const { megabytes, filesAMessage, megabytesAMessage } = FILE_LIMITS;
  const large = files.find(({ size }) => size > megabytes * MEGABYTE);
  if (large)
    return refuse('too-large', `${large.name} is over ${megabytes} MB, which is the most for a file.`);
  if (files.length > filesAMessage)
    return refuse('too-many', `A message can have ${filesAMessage} files. Please send the rest in another.`);
  return sizeOf(files) > megabytesAMessage * MEGABYTE
    ? refuse('too-large', `A message can have ${megabytesAMessage} MB of files. Please send some in another.`)
    : undefined;
}

/** Whether a conversation has room for them too. The day is the last 24 hours. */
export function checkRoom(
  kept: readonly FileOnRecord[] = [],
  files: readonly { size: number }[],
  now: string,
): Refusal | undefined {
  const { filesAConversation, megabytesADay } = FILE_LIMITS;
  if (kept.length + files.length > filesAConversation)
    return refuse(
      'too-many',
      `A conversation can hold ${filesAConversation} files, and this has ${kept.length}.`,
    );
  const recent = kept.filter(({ at }) => at > addSeconds(now, -86_400));
  return sizeOf([...recent, ...files]) > megabytesADay * MEGABYTE ? TOO_MUCH_TODAY : undefined;
}

const TOO_MUCH_TODAY = refuse(
  'too-many',
  `A conversation takes ${FILE_LIMITS.megabytesADay} MB of files in 24 hours. Please send these tomorrow.`,
);

export const sizeOf = (files: readonly { size: number }[]) => files.reduce((sum, { size }) => sum + size, 0);
