import { ofKind } from '@/lib/core/memory/memory';
import { sceneOf } from '@/lib/core/views/scene';
import { transcriptOf } from '@/lib/core/views/transcript';
import { readGuide } from '@/lib/guide/pages';
import { createInMemoryStore } from '@/lib/store/in-memory-store';
import type { Store } from '@/lib/store/store';
import naivasha from '@/lib/workflows/naivasha/workflow';
import { begin } from './begin';
import type { scriptedModel } from './scripted-model';
import { temporaryStore } from './temporary';

export const WHOLE_TRIP = [
  'Me and my wife Zainab, 12 to 14 March, at Fever Tree Lodge. A quiet lodge, and no transfer.',
  'I’m Amina Wekesa, amina@example.com, vegetarian',
];

type Options = Parameters<typeof begin>[1];

/** One database, on which any traveler can begin trips with the background agents running. */
export async function agency(given?: Store) {
  const store = given ?? (await temporaryStore());
  const guide = await readGuide('lib/workflows/naivasha/guide');
  await store.guide.index(
    naivasha.id,
    guide.flatMap(({ passages }) => passages),
  );

  /** Says each message, and waits for all that follows from it. */
  async function trip(said: string[] = [], options: Options = {}) {
    const begun = await begin(naivasha, { store, traveler: 'amina', outlets: { agents: true }, ...options });
    for (const text of said) {
      await begun.say(text);
      await begun.settled();
    }
    const memories = async () => (await begun.memory()).namespace.read();
    return {
      ...begun,
      memories,
      memoryWith: async (words: string) => (await memories()).find(({ text }) => text.includes(words)),
      /** All that any model has been given or has answered for this trip, as far as its traces tell. */
      async traced() {
        await begun.settled();
        return JSON.stringify(await store.traces.list(begun.id, 1000));
      },
    };
  }
  return { store, trip };
}

export const openAgency = async () => (await agency(createInMemoryStore())).trip;

type Trip = Awaited<ReturnType<Awaited<ReturnType<typeof openAgency>>>>;

/** The traveler's facts and pins, in alphabetical order. */
export async function keptBy(trip: Trip): Promise<string[]> {
  const all = await trip.memories();
  return [...ofKind(all, 'fact'), ...ofKind(all, 'pin')].map(({ text }) => text).sort();
}

export async function receiptsOf({ load, store, id, clock }: Trip): Promise<string[]> {
  const { workflow, state } = await load();
  return transcriptOf(sceneOf(workflow, state, clock.now), await store.log.read(id), { kind: 'traveler' })
    .flatMap(({ receipt }) => receipt?.lines ?? [])
    .map(({ verb, parts }) => `${verb}: ${parts.join(', ')}`);
}

/** All that its tools had told a model by its last call. */
export const toldTo = ({ doStreamCalls }: ReturnType<typeof scriptedModel>) =>
  JSON.stringify(doStreamCalls.at(-1)?.prompt.filter(({ role }) => role === 'tool'));
