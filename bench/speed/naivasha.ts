import { resolve } from 'node:path';
import { indexGuide, loadFolder } from '@/lib/engine/loading/load';
import type { Store } from '@/lib/store/store';
import { begin } from '@/lib/testing/begin';

type Options = Parameters<typeof begin>[1];

/** Indexes Naivasha's guide, and returns a way to begin trips with the background agents running. */
export async function tripsOn(store: Store) {
  const naivasha = await loadNaivasha();
  await indexGuide(store.guide, naivasha);
  return (options?: Options) => begin(naivasha.workflow, { store, outlets: { agents: true }, ...options });
}

export type Trip = Awaited<ReturnType<typeof begin>>;

export async function loadNaivasha() {
  const { loaded } = await loadFolder(resolve('lib/workflows/naivasha'));
  if (!loaded) throw new Error('Naivasha does not load.');
  return loaded;
}
