import type { LibsqlStore } from '@/db/libsql-store';
import { unwrap } from '@/lib/core/base/refusal';
import type { StaffCall } from '@/lib/desk/gate';
import { changeSection, type SectionChange } from '@/lib/desk/guide/change-section';
import { openGuide } from '@/lib/desk/guide/guide';
import { readSection } from '@/lib/desk/guide/section';
import type { TypedSection } from '@/lib/desk/guide/typed';
import { indexGuide } from '@/lib/engine/loading/load';
import { readDocument } from '@/lib/guide/reading/read-document';
import naivasha from '@/lib/workflows/naivasha/workflow';
import { begin } from './begin';
import { ASHA } from './desk';
import { temporaryStore } from './temporary';

export const BOATS = '# Boats\n\n## Fares\n\nTen a head.\n\n## Hours\n\nDawn to dusk.\n';

/** One process with a conversation in it, started on a guide of one file. */
export async function guideDesk(markdown = BOATS, given?: LibsqlStore) {
  const store = given ?? (await temporaryStore());
  const trip = await begin(naivasha, { store, traveler: 'amina', outlets: { agents: true } });
  const pages = markdown ? [unwrap(await readDocument('boats.md', Buffer.from(markdown)))] : [];
  const folder = { workflow: naivasha, guide: pages, guideProblems: [] };
  await indexGuide(store.guide, folder);
  // The guide's desk uses no more of the runtime than this.
  const call = { ...trip, definitions: { folders: [folder] }, member: ASHA } as unknown as StaffCall;

  async function guide() {
    const opened = await openGuide(call, naivasha.id);
    if (!opened) throw new Error('The workflow is gone.');
    return opened;
  }
  async function section(key: string, slug = 'boats') {
    const view = readSection(await guide(), { slug, key });
    if (!view) throw new Error(`There is no section ${key}.`);
    return view;
  }
  async function change(key: string, change: SectionChange['change'], stamp?: string) {
    const seen = await section(key);
    return changeSection(await guide(), { ...seen.place, stamp: stamp ?? seen.stamp, change });
  }
  return {
    ...trip,
    store,
    call,
    guide,
    section,
    change,
    async save(
      key: string,
      { title, ...changes }: Partial<TypedSection & { title: string }>,
      stamp?: string,
    ) {
      const seen = await section(key);
      return change(
        key,
        { type: 'save', title: title ?? seen.title, typed: { ...seen.typed, ...changes } },
        stamp,
      );
    },
    /** What turns are given. */
    live: async () =>
      (await store.guide.passages(naivasha.id)).map(({ heading, text }) => `${heading}: ${text}`),
  };
}
