import type { LanguageModelV3 } from '@ai-sdk/provider';
import { instantModel } from '@/bench/instant-model';
import { unwrap } from '@/lib/core/base/refusal';
import { onDatabaseFile } from './database-file';
import { type Trip, tripsOn } from './naivasha';
import { sideBySide } from './side-by-side';
import { checkedTurn } from './turn';

const TURNS = 100;
const TOPICS = ['invoice', 'loyalty card', 'earlier visit', 'voucher', 'phone call', 'survey answer'];

const instant = instantModel({
  words: Array<string>(30).fill('word '),
  record(message) {
    const [quote = '', value = ''] = /(\d) of us/.exec(message) ?? [];
    return { answers: [{ field: 'trip.partySize', value, quote }] };
  },
});

/** Half of the facts have a key and a value, and half are notes. */
async function turnsAmong(count: number, trip: Trip) {
  const operations = Array.from({ length: count }, (_, place) => ({
    type: 'fact' as const,
    text: `The agency’s records have ${TOPICS[place % TOPICS.length]} ${4000 + place} under this name`,
    ...(place % 2 === 0 && { key: `record${place}`, value: place }),
  }));
  const host = { ...trip.scope, actor: { kind: 'host' }, channel: 'code' } as const;
  for (let from = 0; from < count; from += 50)
    unwrap(
      await trip.conversations.commit(host, {
        type: 'record',
        operations: operations.slice(from, from + 50),
        allOrNothing: true,
      }),
    );
  await trip.settled();
  let turns = 0;
  return () => {
    const party = 2 + (turns++ % 7);
    return checkedTurn(trip, `Sorry, there are ${party} of us now`, { 'trip.partySize': party });
  };
}

const MODELS: Record<string, LanguageModelV3 | undefined> = { 'built-in': undefined, hosted: instant };

/** A turn in a conversation with 300 facts, and with 1,000, each beside one with 30. */
export const facts = () =>
  onDatabaseFile(async (store) => {
    const begin = await tripsOn(store);
    const figures: Record<string, object> = {};
    for (const [model, hosted] of Object.entries(MODELS)) {
      const few = await turnsAmong(30, await begin({ hosted }));
      for (const count of [300, 1000]) {
        const many = await turnsAmong(count, await begin({ hosted }));
        await sideBySide(few, many, TURNS / 4);
        figures[`30 and ${count} facts, ${model}, ms`] = (await sideBySide(few, many, TURNS)).ms;
      }
    }
    return figures;
  });
