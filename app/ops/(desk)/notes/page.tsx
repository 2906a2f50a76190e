import type { Metadata } from 'next';
import { changeNote } from '@/app/ops/actions';
import { NotesPage } from '@/components/ops/traveler/notes-page';
import { staffPage } from '@/lib/desk/gate';
import { readStandingNotes } from '@/lib/desk/standing-notes';

export const metadata: Metadata = { title: 'Standing notes' };

export default async function Page() {
  return <NotesPage workflows={await readStandingNotes(await staffPage())} change={changeNote} />;
}
