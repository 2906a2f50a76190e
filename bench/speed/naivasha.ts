import { readGuide } from '@/lib/guide/pages';
import type { Store } from '@/lib/store/store';
import { begin } from '@/lib/testing/begin';
import naivasha from '@/lib/workflows/naivasha/workflow';

type Options = Parameters<typeof begin>[1];

/** Indexes Naivasha's guide, and returns a way to begin trips with the background agents running. */
export async function tripsOn(store: Store) {
  const guide = await readGuide('lib/workflows/naivasha/guide');
  await store.guide.index(
    naivasha.id,
    guide.flatMap(({ passages }) => passages),
  );
  return (options?: Options) => begin(naivasha, { store, outlets: { agents: true }, ...options });
}

export type Trip = Awaited<ReturnType<typeof begin>>;
