import type { State } from '@/lib/core/state';

/** Words that a call's model passed over may have been for someone else. They are kept, but nothing rests on them. */
export const asideIdOf = (messageId: string) => `aside:${messageId}`;
export const isAside = ({ messageId, inCall }: { messageId: string; inCall?: true }) =>
  inCall === true && messageId.startsWith(asideIdOf(''));

/** When the wait for each transcript ends. */
export const transcriptDeadlines = ({ unmatched = {} }: State) =>
  Object.values(unmatched).flatMap(({ until }) => until ?? []);
