import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import type { Preparer } from '@/lib/agent/preparation/preparer';
import type { Actor } from '@/lib/core/base/provenance';
import { ok, type Result, refused } from '@/lib/core/base/refusal';
import type { Workflow } from '@/lib/core/definition/workflow';
import type { Untyped, WorkflowTypes } from '@/lib/core/definition/workflow-types';
import type { Event } from '@/lib/core/events';
import { fileById } from '@/lib/core/files/files';
import type { TurnResult } from '@/lib/core/turns/events';
import { type PublicExhibit, publicExhibits } from '@/lib/core/views/public-exhibits';
import { type PublicState, publicState } from '@/lib/core/views/public-state';
import type { Receipt } from '@/lib/core/views/receipt';
import { sceneOf } from '@/lib/core/views/scene';
import { type Attachments, NO_SUCH_FILE } from '@/lib/files/attachments';
import type { Conversations } from '@/lib/store/commit/conversations';
import { type Conversation, NOT_FOUND, type Scope } from '@/lib/store/conversation';
import { overhear, readReceipt } from '@/lib/store/read-receipt';
import { callerId, instant, parseInput, printable } from './caller-input';
import type { Concierge } from './concierge';
import { sendWithFiles } from './send-with-files';
import { type StrictRunners, strictRunners } from './strict-runners';

interface Parts {
  conversations: Conversations;
  concierge: Concierge;
  attachments: Attachments;
  preparer?: Preparer;
}

interface SendOptions {
  /** An idempotency key: a repeat gives the first reply again. */
  id?: string;
  /** When the traveler wrote it, as an ISO instant, if that was not just now. */
  sentAt?: string;
  /** What they attached. With any, the text may be empty. */
  files?: readonly File[];
  /** The file field that those are for. By default, the one that was being asked for. */
  field?: string;
  /** Lets it share one reply with the messages around it that say so too. The earlier ones' outcome is then `joined`. */
  join?: boolean;
  /** Ends the wait for the reply. The turn goes on. */
  signal?: AbortSignal;
}

export interface Answered<Types extends WorkflowTypes = Untyped>
  extends Pick<TurnResult, 'outcome' | 'modelCalls'> {
  /** Markdown. It is empty where a person has taken over, or a later message has the reply. */
  reply: string;
  /** What the message changed. It is made from the log, whatever the reply says. */
  receipt: Receipt['lines'];
  /** The cards that go with the reply, if it has any: options, a comparison or a quote. */
  exhibits?: PublicExhibit[];
  state: PublicState<Types>;
}

/** One conversation, typed by its workflow. It holds no state, so it never goes stale. Its runners act as the host. */
export interface ConversationHandle<Types extends WorkflowTypes = Untyped> extends StrictRunners<Types> {
  id: string;
  traveler: string;
  /** Sends the traveler's own words, and waits for the reply. */
  send(text: string, options?: SendOptions): Promise<Result<Answered<Types>>>;
  state(): Promise<Result<PublicState<Types>>>;
  /** A file that was attached, by the id that the state and the answers have. */
  file(id: string): Promise<Result<File>>;
  /** The same runners in someone else's name. */
  as(actor: Actor): StrictRunners<Types>;
}

export interface StartOptions {
  /** An idempotency key: starting it again gives the same conversation. */
  id?: string;
  /** Your id for the person. Their conversations share one memory. */
  traveler?: string;
}

const startInput = z.object({ id: callerId.optional(), traveler: printable.min(1).optional() });
const sendInput = z.object({
  text: z.string(),
  id: callerId.optional(),
  sentAt: instant.optional(),
  files: z.array(z.instanceof(File)).optional(),
  field: z.string().optional(),
  join: z.boolean().optional(),
});

export async function startConversation<Types extends WorkflowTypes>(
  parts: Parts,
  workflow: Workflow<Types>,
  options: StartOptions = {},
): Promise<Result<ConversationHandle<Types>>> {
  const given = parseInput(startInput, options);
  if (!given.ok) return given;
  const { id, traveler } = given.value;
  const started = await parts.conversations.start({ workflow: workflow.id, id, traveler });
  if (!started.ok) return started;
  const conversation = started.value;
  const isAnothers = traveler !== undefined && conversation.traveler !== traveler;
  if (isAnothers || conversation.workflow.id !== workflow.id)
    return refused('invalid-request', `The id "${id}" is taken by another traveler or workflow.`);
  await parts.preparer?.run(conversation, { change: 'start' });
  return ok(typedHandle(parts, conversation));
}

export async function openConversation<Types extends WorkflowTypes>(
  parts: Parts,
  workflow: Workflow<Types>,
  id: string,
): Promise<Result<ConversationHandle<Types>>> {
  const conversation = await parts.conversations.load(id);
  return conversation?.workflow.id === workflow.id ? ok(typedHandle(parts, conversation)) : NOT_FOUND;
}

function typedHandle<Types extends WorkflowTypes>(parts: Parts, conversation: Conversation) {
  // The workflow's schemas, which `Types` comes from, judge every value as it is written.
  return handleOf(parts, conversation) as unknown as ConversationHandle<Types>;
}

function handleOf(parts: Parts, { id, traveler }: Conversation): ConversationHandle {
  const as = (actor: Actor) => strictRunners(parts, { conversationId: id, actor, channel: 'code' });
  return {
    id,
    traveler,
    ...as({ kind: 'host' }),
    as,
    async send(text, options) {
      const given = parseInput(sendInput, { ...options, text });
      return given.ok ? relayMessage(parts, id, { ...given.value, signal: options?.signal }) : given;
    },
    async file(fileId) {
      const conversation = await parts.conversations.load(id);
      const file = conversation && fileById(conversation.state, fileId);
      const bytes = file && (await parts.attachments.bytesOf(conversation, fileId));
      return bytes ? ok(new File([Buffer.from(bytes)], file.name, { type: file.type })) : NO_SUCH_FILE;
    },
    async state() {
      const conversation = await parts.conversations.load(id);
      return conversation ? ok(publicState(conversation)) : NOT_FOUND;
    },
  };
}

/** The host passes on the traveler's own words. They see no cards or panels, so the reply says it all. */
export async function relayMessage(
  parts: Parts,
  conversationId: string,
  { id = randomUUID(), ...message }: SendOptions & { text: string },
  loaded?: Conversation,
): Promise<Result<Answered>> {
  const { events, stop } = overhear(parts.conversations, conversationId);
  try {
    const sent = await sendWithFiles(parts, asRelayed(conversationId), { ...message, id }, loaded);
    return sent.ok ? await answerTo(parts, conversationId, id, message.signal, events) : sent;
  } finally {
    stop();
  }
}

export const asRelayed = (conversationId: string): Scope => ({
  conversationId,
  actor: { kind: 'traveler' },
  channel: 'api',
});

export async function answerTo(
  { conversations, concierge }: Parts,
  conversationId: string,
  id: string,
  signal?: AbortSignal,
  heard?: readonly Event[],
): Promise<Result<Answered>> {
  const answered = await concierge.replyTo(conversationId, id, signal);
  if (!answered.ok) return answered;
  const { reply, result, conversation } = answered.value;
  const { outcome, modelCalls } = result;
  const receipt = await readReceipt(conversations, conversation, id, heard);
  const exhibits = reply.exhibits?.length
    ? publicExhibits(sceneOf(conversation.workflow, conversation.state, conversations.now()), reply.exhibits)
    : undefined;
  return ok({
    reply: reply.text,
    receipt,
    ...(exhibits && { exhibits }),
    outcome,
    modelCalls,
    state: publicState(conversation),
  });
}
