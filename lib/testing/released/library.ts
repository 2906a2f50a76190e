import {
  createEngine,
  defineWorkflow,
  openLibsqlStore,
  type PreparationAgent,
  publicState,
  runnersFor,
  unwrap,
  z,
} from 'throughline';

const repair = defineWorkflow({
  id: 'library-repair',
  version: 1,
  title: 'Bicycle repairs',
  hostFacts: ['inspection'],
  forms: {
    job: {
      title: 'The job',
      fields: {
        day: { schema: z.iso.date(), label: 'Drop-off day' },
        part: { schema: z.enum(['brakes', 'gears']), label: 'Part', prepareFrom: 'inspection' },
      },
    },
  },
});

/** Takes the model's place in turning facts into answers. The schema still judges what it proposes. */
const agent: PreparationAgent = ({ requirements }) =>
  requirements.flatMap(({ field, facts }) =>
    facts
      .filter(({ text }) => text.includes('pads'))
      .map(({ id }) => ({ field: field.address, value: 'brakes', factId: id })),
  );

const store = await openLibsqlStore({ url: 'file:data/library.db' });
const engine = createEngine({
  store,
  workflows: [repair],
  preparation: { agent },
  subscribers: [
    (event) => {
      if (event.type === 'turn-finished') console.log(`${event.agent}: ${event.outcome} in ${event.ms} ms`);
    },
  ],
});
const { conversations, concierge } = engine;

const { id: conversationId } = unwrap(
  await conversations.start({ workflow: repair.id, traveler: 'customer-7' }),
);
const host = runnersFor(conversations, { conversationId, actor: { kind: 'host' }, channel: 'code' });
unwrap(
  await host.facts.record({ key: 'inspection', text: 'The pads are worn through.', status: 'verified' }),
);

unwrap(
  await concierge.send(
    { conversationId, actor: { kind: 'traveler' }, channel: 'api' },
    { id: 'first', text: 'Tomorrow, please' },
  ),
);
const { reply, conversation } = unwrap(await concierge.replyTo(conversationId, 'first'));
await engine.close();
await store.close();

console.log(reply.text);
console.log(`Part: ${publicState(conversation).fields['job.part']?.value}, as prepared`);
