import type { Metadata } from 'next';
import { discardFromGuide } from '@/app/ops/guide-actions';
import { DraftsPage } from '@/components/ops/guide/drafts-page';
import { readDrafts } from '@/lib/desk/guide/drafts';
import { guidePage } from '@/lib/desk/guide/frame';

export const metadata: Metadata = { title: 'Guide drafts' };

export default async function Page({ searchParams }: PageProps<'/ops/guide/drafts'>) {
  const { guide, frame, query } = await guidePage(searchParams);
  return <DraftsPage frame={frame} drafts={await readDrafts(guide, query.page)} discard={discardFromGuide} />;
}
