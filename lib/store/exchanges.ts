import type { Actor } from '@/lib/core/base/provenance';
import { changeOfMessage, NEWS_PREFIX } from '@/lib/core/events';
import type { Secrets } from '@/lib/core/guests/secrets';
import { transcriptForGuest } from '@/lib/core/guests/transcript';
import type { Scene } from '@/lib/core/views/scene';
import { type Exchange, TRANSCRIPT_TYPES, transcriptOf } from '@/lib/core/views/transcript';
import type { EventLog } from './store';

const LONG_CHANGE = 50;

/**
 * The exchanges in the last `limit` events of a transcript, as of the scene's version. The cost
 * does not grow with the conversation.
 */
export async function readExchanges(
  log: EventLog,
  {
    conversationId,
    scene,
    viewer,
    limit,
    after,
    secrets,
  }: {
    conversationId: string;
    scene: Scene;
    viewer: Actor;
    limit: number;
    after?: number;
    secrets?: Secrets;
  },
): Promise<{ exchanges: Exchange[]; hasEarlier: boolean }> {
  const before = scene.state.version + 1;
  const events = await log.read(conversationId, {
    after,
    before,
    types: TRANSCRIPT_TYPES,
    limit,
    latest: true,
  });
  const hasEarlier = events.length === limit;
  // A change to a long list can fill the page by itself. It would be dropped as cut off, and its reply with it.
  const cutOff = hasEarlier ? events.filter(({ change }) => change === events[0]?.change).length : 0;
  if (cutOff > Math.max(limit / 2, LONG_CHANGE))
    return readExchanges(log, { conversationId, scene, viewer, limit: limit * 2, after, secrets });
  const isWhole = ({ change, message, outcome }: Exchange) =>
    !(hasEarlier || after) ||
    message !== undefined ||
    ((!outcome || change.startsWith(changeOfMessage(NEWS_PREFIX))) && change !== events[0]?.change);
  const shown = transcriptForGuest(scene.workflow, events, secrets);
  return { exchanges: transcriptOf(scene, shown, viewer).filter(isWhole), hasEarlier };
}
