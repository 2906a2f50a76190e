import type { Exchange } from '@/lib/core/views/transcript';

/** How many replies lie beyond `seen`. A device that has seen none takes it that all were read up to the traveler's last step. */
export function unreadIn(exchanges: Exchange[], seen: number | undefined, isShown: boolean) {
  const replies = exchanges.filter(({ reply }) => reply);
  const lastStep = exchanges.findLast(({ message, receipt }) => message ?? receipt);
  const upTo = isShown ? (replies.at(-1)?.sequence ?? 0) : (seen ?? lastStep?.sequence ?? 0);
  return { upTo, unread: replies.filter(({ sequence }) => sequence > upTo).length };
}
