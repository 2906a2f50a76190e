import { instantModel } from '@/bench/instant-model';
import { unwrap } from '@/lib/core/base/refusal';
import { defineWorkflow, quote, z } from '@/lib/core/define';
import { MOST_OPTIONS } from '@/lib/core/definition/catalogues';
import { MOST_ENTRIES } from '@/lib/core/definition/lists';
import type { Store } from '@/lib/store/store';
import { begin } from '@/lib/testing/begin';
import { onDatabaseFile } from './database-file';
import { nameOf } from './names';
import { sideBySide } from './side-by-side';

const TURNS = 100;

const conference = (venues: number) =>
  defineWorkflow({
    id: `conference-${venues}`,
    version: 1,
    title: 'Conference',
    currency: { code: 'GBP' },
    forms: {
      event: {
        title: 'Your event',
        fields: {
          tables: { schema: z.int().min(1), label: 'Tables' },
          delegates: { schema: z.array(z.object({ name: z.string(), age: z.int() })), label: 'Delegates' },
          venue: {
            schema: z.string(),
            label: 'Venue',
            catalogue: {
              options: Array.from({ length: venues }, (_, index) => ({
                id: `v${index}`,
                label: `${nameOf(index)}ton Hall`,
                price: { amount: 100 + ((index * 37) % 900), currency: 'GBP' },
                capacity: 250,
                features: index % 2 ? ['stage'] : ['garden'],
              })),
              wishes: ({ event }) => ({ people: event.delegates?.length }),
            },
          },
          total: {
            schema: quote(),
            label: 'Quote',
            compute({ event: { tables } }, { chosen }) {
              const price = chosen('event.venue')?.price;
              return price && tables ? { lines: [{ label: 'Tables', quantity: tables, price }] } : undefined;
            },
          },
        },
      },
    },
  });

const hosted = instantModel({
  words: Array<string>(30).fill('word '),
  record(message) {
    const [quote = '', value = ''] = /(\d+) tables/.exec(message) ?? [];
    return { answers: [{ field: 'event.tables', value, quote }] };
  },
});

const TRIALS = [
  { name: 'A plain answer', say: (count: number) => `We need ${count} tables`, saves: 'event.tables' },
  {
    name: 'A plain answer, hosted',
    say: (count: number) => `We need ${count} tables`,
    saves: 'event.tables',
    hosted,
  },
  {
    name: 'A change to one entry',
    say: (count: number) => `${nameOf(1)} is ${count}`,
    saves: 'event.delegates.2.age',
  },
  {
    name: 'A question of the catalogue',
    say: () => 'Which is the cheapest venue with a stage?',
    tells: /GBP \d/,
  },
];

/** Each turn is checked, so that a fast wrong answer can't pass for a fast one. */
async function turnsOf(store: Store, trial: (typeof TRIALS)[number], entries: number, venues: number) {
  const event = await begin(conference(venues), { store, hosted: trial.hosted });
  const delegates = Array.from({ length: entries }, (_, index) => ({ name: nameOf(index), age: 30 }));
  unwrap(await event.forms.answer({ 'event.delegates': delegates }));
  let turns = 0;
  return async () => {
    const count = 2 + (turns++ % 9);
    const id = `m${turns}`;
    unwrap(await event.concierge.send(event.scope, { id, text: trial.say(count) }));
    const { reply, conversation } = unwrap(await event.concierge.replyTo(event.id, id));
    const isRight =
      trial.tells?.test(reply.text) ?? conversation.state.answers[trial.saves ?? '']?.value === count;
    if (!isRight) throw new Error(`“${trial.say(count)}” got “${reply.text}”`);
    return Buffer.byteLength(reply.text);
  };
}

/** A turn with the longest list and the largest catalogue, beside one with 2 entries and 3 options. */
export const sizes = () =>
  onDatabaseFile(async (store) => {
    const figures: Record<string, object> = {};
    for (const trial of TRIALS) {
      const small = await turnsOf(store, trial, 2, 3);
      const large = await turnsOf(store, trial, MOST_ENTRIES, MOST_OPTIONS);
      await sideBySide(small, large, TURNS / 4);
      figures[`${trial.name}, ms`] = (await sideBySide(small, large, TURNS)).ms;
    }
    return figures;
  });
