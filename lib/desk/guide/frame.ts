import { notFound } from 'next/navigation';
import { staffPage } from '@/lib/desk/gate';
import { guideItemQuery } from '@/lib/desk/queries';
import type { Role } from '@/lib/server/sessions/members';
import { openGuide } from './guide';

/** What heads each of the guide's pages at the desk. */
export interface GuideFrame {
  workflow: string;
  workflows: { id: string; title: string }[];
  unanswered: number;
  drafts: number;
  canChange: boolean;
}

/** The gate of those pages. */
export async function guidePage(searchParams: Promise<unknown>, role?: Role) {
  const call = await staffPage(role);
  const query = guideItemQuery.parse(await searchParams);
  const guide = (await openGuide(call, query.workflow)) ?? notFound();
  const { workflow } = guide;
  const { guideGaps, guideDrafts } = call.store;
  const [unanswered, uploads, answers] = await Promise.all([
    guideGaps.count(workflow),
    guideDrafts.uploads(workflow),
    guideDrafts.answers(workflow),
  ]);
  const frame: GuideFrame = {
    workflow,
    workflows: call.definitions.folders.map(({ workflow: { id, title } }) => ({ id, title })),
    unanswered,
    drafts: uploads.length + answers.length,
    canChange: call.member.role === 'admin',
  };
  return { guide, frame, query: { ...query, workflow } };
}
