import { createEngine, defineWorkflow, openLibsqlStore, type PreparationAgent, unwrap, z } from 'throughline';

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

const job = unwrap(await engine.start(repair, { traveler: 'customer-7' }));
unwrap(await job.facts.record({ key: 'inspection', text: 'The pads are worn through.', status: 'verified' }));
const { reply, state } = unwrap(await job.send('Tomorrow, please'));
await engine.close();
await store.close();

console.log(reply);
console.log(`Part: ${state.fields['job.part']?.value}, as prepared`);
