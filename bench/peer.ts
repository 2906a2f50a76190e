import { randomUUID } from 'node:crypto';
import { createClient } from '@libsql/client';
import { DEFAULT_HISTORY_TOKENS } from '@/lib/agent/context/messages';
import { createEngine, defineWorkflow, openLibsqlStore, unwrap, z } from '@/lib/index';
import { instantModel } from './instant-model';

/** What the peers' harness asks of every peer. */
export interface Workload {
  FIELDS: string[];
  WORDS: string[];
  answers(turn: number): Record<string, string>;
  turnOf(message: string): number;
  probe: { record(request: () => object): void };
}

const QUOTES = ['arriving Friday', 'three of us', 'need a transfer'];

/** Throughline as the server runs it, with grounding, traces, compaction and the desk's tables, behind the harness's interface. */
export async function openPeer(file: string, { FIELDS, WORDS, answers, turnOf, probe }: Workload) {
  const fields = Object.fromEntries(
    FIELDS.map((key) => [key, { schema: z.string().optional(), label: key }]),
  );
  const workflow = defineWorkflow({
    id: 'peer',
    version: 1,
    title: 'Travel',
    noun: 'trip',
    forms: { trip: { title: 'Trip', fields } },
  });
  const model = instantModel({
    words: WORDS,
    record: (message) => ({
      answers: Object.entries(answers(turnOf(message))).map(([key, value], index) => ({
        field: `trip.${key}`,
        value,
        quote: QUOTES[index] ?? '',
      })),
    }),
    onCall: ({ prompt, tools = [] }) => probe.record(() => ({ messages: prompt, tools })),
  });
  const streamed = new Map<string, string[]>();
  const store = await openLibsqlStore({ url: `file:${file}` });
  const { conversations, concierge } = createEngine({
    store,
    workflows: [workflow],
    model,
    historyTokens: DEFAULT_HISTORY_TOKENS,
    subscribers: [
      (event) =>
        void (
          event.type === 'text' &&
          event.agent === 'concierge' &&
          streamed.get(event.messageId)?.push(event.delta)
        ),
    ],
  });
  const started = new Set<string>();
  const pragmas = createClient({ url: `file:${file}` });

  return {
    async turn(conversationId: string, text: string): Promise<string[]> {
      if (!started.has(conversationId))
        unwrap(await conversations.start({ workflow: workflow.id, id: conversationId }));
      started.add(conversationId);
      const [id, words] = [randomUUID(), []];
      streamed.set(id, words);
      unwrap(
        await concierge.send({ conversationId, actor: { kind: 'traveler' }, channel: 'api' }, { id, text }),
      );
      unwrap(await concierge.replyTo(conversationId, id));
      streamed.delete(id);
      return words;
    },
    async form(id: string) {
      const stored = Object.entries((await conversations.load(id))?.state.answers ?? {});
      return Object.fromEntries(stored.map(([address, { value }]) => [address.replace('trip.', ''), value]));
    },
    // This is a second connection, so its `synchronous` is SQLite's default, which the store also sets.
    pragma: async (name: string) => (await pragmas.execute(`PRAGMA ${name}`)).rows[0]?.[0],
  };
}
