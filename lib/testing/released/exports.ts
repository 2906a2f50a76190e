// Every name that release 0.1.0 exported, and the members that have been renamed or moved since.
import {
  addDays,
  checkWorkflow,
  createEngine,
  createInMemoryStore,
  defineForms,
  defineWorkflow,
  type Engine,
  EVENT_FORMAT,
  geminiLive,
  loadWorkflow,
  type MemoryRows,
  memoryOf,
  money,
  NO_PREFERENCE,
  openaiRealtime,
  openLibsqlStore,
  orNoPreference,
  type PublicState,
  publicState,
  RealtimeAgent,
  runnersFor,
  runWorkflowCode,
  type Scope,
  type Setup,
  type Store,
  searchTextOf,
  standingNotesOf,
  unwrap,
  VoiceError,
  type Workflow,
  z,
} from 'throughline';

export type {
  Access,
  CallEvent,
  ChildStore,
  Commit,
  Conversation,
  ConversationRecord,
  EngineOptions,
  Event,
  EventLog,
  EventQuery,
  GuideIndex,
  Memory,
  MemoryChange,
  MemoryQuery,
  Option,
  Passage,
  PreparationAgent,
  Refusal,
  Result,
  SessionSetup,
  Snapshot,
  StoredConversation,
  Subscriber,
  ToolCall,
  Trace,
  Traces,
  TurnEvent,
  VoiceAdapter,
  VoiceEvent,
  VoiceSession,
} from 'throughline';

export const values = {
  addDays,
  checkWorkflow,
  createEngine,
  createInMemoryStore,
  defineForms,
  defineWorkflow,
  EVENT_FORMAT,
  geminiLive,
  loadWorkflow,
  memoryOf,
  money,
  NO_PREFERENCE,
  openaiRealtime,
  openLibsqlStore,
  orNoPreference,
  publicState,
  RealtimeAgent,
  runnersFor,
  runWorkflowCode,
  searchTextOf,
  standingNotesOf,
  unwrap,
  VoiceError,
  z,
};

export const club: Workflow = defineWorkflow({
  id: 'club',
  version: 1,
  title: 'The club',
  facts: async ({ traveler }) => [
    { key: 'member', value: traveler.startsWith('host:m-'), text: 'Membership', verified: true },
  ],
  forms: ({ facts }: Setup) =>
    defineForms({
      visit: {
        title: 'Your visit',
        fields: { guests: { schema: z.int().max(facts.member ? 6 : 1), label: 'Guests' } },
      },
    }),
  goals: {
    visit: { title: 'Your visit', items: { guests: { title: 'Guests', answers: ['visit.guests'] } } },
  },
  memory: {},
});

export async function visit(store: Store & { memory: MemoryRows }, answers: Record<string, number>) {
  const engine: Engine = createEngine({ store, workflows: [club] });
  const { conversations } = engine;
  const { id, traveler } = unwrap(await conversations.start({ workflow: club.id, traveler: 'host:m-1' }));
  const scope: Scope = { conversationId: id, actor: { kind: 'host' }, channel: 'code' };
  const { forms, tasks, chat } = runnersFor(conversations, scope);
  const { refusals } = unwrap(await forms.answer(answers));
  unwrap(await tasks.set([{ text: 'Sign in' }]));
  const { conversation } = unwrap(await chat.say({ text: 'Welcome.' }));
  const state: PublicState = publicState(conversation);

  const writer = { actor: scope.actor, channel: scope.channel };
  const { pins, shelf } = memoryOf({ store, workflow: club, now: conversations.now, writer }, traveler);
  unwrap(await pins.set({ text: 'Sits by the window' }));
  const pinned = await shelf.read({ kinds: ['pin'] });
  await engine.idle();
  await engine.close();
  return { refusals, state, pinned };
}
