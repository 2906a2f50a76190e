import type { LanguageModelV3 } from '@ai-sdk/provider';
import { ModelGate } from '@/lib/agent/models/gate';
import { unwrap } from '@/lib/core/base/refusal';
import { NO_PREFERENCE, type Workflow } from '@/lib/core/define';
import type { State } from '@/lib/core/state';
import { Concierge } from '@/lib/engine/concierge';
import { Attachments } from '@/lib/files/attachments';
import { createFileReader } from '@/lib/files/create-file-reader';
import { english } from '@/lib/language/english';
import { Conversations } from '@/lib/store/commit/conversations';
import type { Scope } from '@/lib/store/conversation';
import { createInMemoryStore } from '@/lib/store/in-memory-store';
import { runnersFor } from '@/lib/store/runners';
import { DONT_CARE, type Labels, type Prediction, type Slot, type TurnInput } from './data';
import { addressOf } from './to-workflow';

/** For a dialogue that names no day. */
const ANY_DAY = '2027-03-03';

export interface Replay {
  /** One for each turn. */
  states: Prediction[];
  /** The turns that the chosen model failed to answer. */
  failures: number;
}

/** Plays the user's side through the real turn loop. The other side's turns stand in for the concierge's own replies. */
export async function replay(
  { today, turns }: { today?: string | null; turns: TurnInput[] },
  { workflow, slots, hosted }: { workflow: Workflow; slots: Slot[]; hosted?: LanguageModelV3 },
): Promise<Replay> {
  const now = () => `${today ?? ANY_DAY}T12:00:00.000Z`;
  const conversations = new Conversations({ store: createInMemoryStore(), workflows: [workflow], now });
  const concierge = new Concierge({
    conversations,
    attachments: new Attachments(conversations, createFileReader()),
    language: english,
    hosted,
    gate: new ModelGate({ now, onError: console.error }),
    subscribers: [],
    onError: console.error,
  });
  const { id } = unwrap(await conversations.start({ workflow: workflow.id }));
  const scope: Scope = { conversationId: id, actor: { kind: 'traveler' }, channel: 'chat' };
  const { chat } = runnersFor(conversations, { ...scope, actor: { kind: 'host' }, channel: 'code' });
  const addresses = new Map(slots.map(({ key }, index) => [key, addressOf(index)]));

  const played: Replay = { states: [], failures: 0 };
  for (const [index, { agent, asked, proposed, user }] of turns.entries()) {
    const asks = asked.flatMap((key) => addresses.get(key) ?? []);
    unwrap(await chat.say({ text: agent ?? '', asks, proposes: proposalsOf(proposed, addresses) }));
    const sent = await concierge.send(scope, { id: `m${index}`, text: user });
    const answered = sent.ok ? unwrap(await concierge.replyTo(id, `m${index}`)) : undefined;
    if (answered?.result.outcome !== 'completed' || answered.result.tookOver) played.failures++;
    played.states.push(
      answered ? predictionOf(answered.conversation.state, addresses) : (played.states.at(-1) ?? {}),
    );
  }
  await concierge.close();
  return played;
}

function proposalsOf(proposed: Labels, addresses: Map<string, string>): Prediction {
  const entries = Object.entries(proposed).flatMap(([key, given]) => {
    const [address, value] = [addresses.get(key), Array.isArray(given) ? given[0] : given];
    return address && value !== undefined
      ? [[address, value === DONT_CARE ? NO_PREFERENCE : value] as const]
      : [];
  });
  return Object.fromEntries(entries);
}

function predictionOf({ answers }: State, addresses: Map<string, string>): Prediction {
  const entries = [...addresses].flatMap(([key, address]) => {
    const { status, value } = answers[address] ?? {};
    if (status !== 'filled' || value === undefined || typeof value === 'object') return [];
    return [[key, value === NO_PREFERENCE ? DONT_CARE : value] as const];
  });
  return Object.fromEntries(entries);
}
