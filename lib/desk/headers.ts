import type { People } from '@/lib/core/definition/wording';
import { type ConversationStatus, statusOf } from '@/lib/core/desk/status';
import { contactDetail, contactFields } from '@/lib/core/forms/contact';
import { showValue } from '@/lib/core/forms/display';
import { summaryLineOf } from '@/lib/core/views/panels';
import { type Scene, sceneOf } from '@/lib/core/views/scene';
import type { Conversations } from '@/lib/store/commit/conversations';
import type { Conversation } from '@/lib/store/conversation';
import { referenceOf } from '@/lib/store/identifiers';

/** Whose conversation it is and where it stands: what heads it in every list. */
export interface Header {
  id: string;
  reference: string;
  name?: string;
  phone?: string;
  email?: string;
  summary: string;
  status: ConversationStatus;
  noun: string;
  people: People;
}

export interface Opened {
  conversation: Conversation;
  scene: Scene;
  header: Header;
}

export function open(conversation: Conversation, now: string): Opened {
  const { id, workflow, state } = conversation;
  const scene = sceneOf(workflow, state, now);
  const fields = contactFields(workflow);
  const phone = contactDetail(state, fields.phone);
  const header = {
    id,
    reference: referenceOf(conversation),
    name: contactDetail(state, fields.name),
    phone: fields.phone && phone && showValue(fields.phone, phone, scene.today),
    email: contactDetail(state, fields.email),
    summary: summaryLineOf(scene),
    status: statusOf(workflow, state),
    noun: workflow.noun,
    people: workflow.people,
  };
  return { conversation, scene, header };
}

/** In the order given, without any that have been erased since they were listed. */
export async function openAll(conversations: Conversations, ids: readonly string[]): Promise<Opened[]> {
  const loaded = await Promise.all(ids.map((id) => conversations.load(id)));
  return loaded.flatMap((conversation) => (conversation ? open(conversation, conversations.now()) : []));
}

/** "12 min", "3 h", "2 d". */
export function ageOf(since: string, now: string): string {
  const minutes = Math.floor((Date.parse(now) - Date.parse(since)) / 60_000);
  if (minutes < 1) return 'now';
  return minutes < 60
    ? `${minutes} min`
    : minutes < 48 * 60
      ? `${Math.floor(minutes / 60)} h`
      : `${Math.floor(minutes / (24 * 60))} d`;
}
