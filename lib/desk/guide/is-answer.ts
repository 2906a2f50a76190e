import type { EventOf } from '@/lib/core/events';
import type { InboxRequest } from '@/lib/core/requests/events';

/** A traveler's own question was answered in words. A supplier's confirmation is no matter for the guide. */
export const isAnsweredRequest = ({ tag }: InboxRequest, { outcome, response }: EventOf<'inbox-resolved'>) =>
  (tag === 'question' || tag === 'person') &&
  outcome === 'success' &&
  typeof response === 'string' &&
  response !== '';
