import { unwrap } from '@/lib/core/base/refusal';
import { forgettingOver } from '@/lib/engine/forgetting';
import { onDatabaseFile } from './database-file';
import { type Trip, tripsOn } from './naivasha';
import { sideBySide } from './side-by-side';
import { checkedTurn } from './turn';

const TIMES = 5;
const PLAN = 'Me and my wife Zainab, 12 to 14 March, at Fever Tree Lodge. A quiet lodge, and no transfer.';
const DETAILS = 'I’m Amina Wekesa, amina@example.com, vegetarian';

type Begin = Awaited<ReturnType<typeof tripsOn>>;

async function plan(trip: Trip, ...more: string[]) {
  for (const text of [PLAN, ...more]) {
    await checkedTurn(trip, text, { 'trip.partySize': 2 });
    await trip.settled();
  }
  return trip;
}

/** The first trip gives the traveler's details, which all the others have from memory. */
async function tripsOf(begin: Begin, traveler: string, count: number) {
  const trips = [await plan(await begin({ traveler }), DETAILS)];
  while (trips.length < count) trips.push(await plan(await begin({ traveler })));
  return trips;
}

/** It is done once the trip's bytes are wiped from the disk. */
async function erase(trip: Trip | undefined) {
  if (!trip) throw new Error('No trip is left to erase.');
  unwrap(await forgettingOver(trip).eraseConversation(trip.id));
  if (await trip.store.log.load(trip.id)) throw new Error('The trip is still there.');
  return 0;
}

async function checkRemembered(trips: Trip[], isExpected: boolean) {
  for (const { store, id } of trips)
    if (JSON.stringify(await store.log.read(id)).includes('amina@example.com') !== isExpected)
      throw new Error(`A trip ${isExpected ? 'has lost' : 'still has'} the traveler’s address.`);
}

/** Erasing one of a traveler's 50 trips, beside one of another's 10. */
export const erasure = () =>
  onDatabaseFile(async (store) => {
    const begin = await tripsOn(store);
    const [few, many] = [await tripsOf(begin, 'few', 10 + TIMES), await tripsOf(begin, 'many', 50 + TIMES)];
    const eraseFrom = (trips: Trip[], place: number) => () => erase(trips.splice(place, 1)[0]);
    const settle = async () => {
      for (const trip of [...few, ...many]) await trip.settled();
    };

    const ordinary = await sideBySide(eraseFrom(few, 1), eraseFrom(many, 1), TIMES);
    await checkRemembered([...few, ...many], true);
    // Each trip tells its traveler what it has lost, and one side's turns must not slow the other.
    const source = await sideBySide(eraseFrom(few, 0), eraseFrom(many, 0), 1, settle);
    await settle();
    await checkRemembered([...few, ...many], false);
    return {
      'An ordinary trip, ms': ordinary.ms,
      'The trip that all others were filled in from, ms': source.ms,
    };
  });
