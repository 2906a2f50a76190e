import type { Metadata } from 'next';
import { notFound } from 'next/navigation';
import { sendTap } from '@/app/actions';
import { publicWorkflow } from '@/components/traveler/public-workflow';
import { SummaryPage } from '@/components/traveler/summary';
import { showDate } from '@/lib/core/forms/display';
import { summaryLineOf } from '@/lib/core/views/panels';
import { summaryOf } from '@/lib/core/views/summary';
import { getRuntime } from '@/lib/server/runtime';
import { visitTo } from '@/lib/server/sessions/session';
import { sceneFor } from '@/lib/store/guests';
import { referenceOf } from '@/lib/store/identifiers';
import { calendarFile } from '@/lib/traveler/calendar-file';

export const metadata: Metadata = { title: 'Summary', robots: { index: false } };

export default async function Page({ params }: PageProps<'/c/[id]/summary'>) {
  const { conversation, scope } = (await visitTo((await params).id)) ?? notFound();
  const { id, workflow, state } = conversation;
  const scene = await sceneFor(scope.actor, (await getRuntime()).conversations, conversation);
  return (
    <SummaryPage
      id={id}
      version={state.version}
      workflow={publicWorkflow(workflow)}
      reference={referenceOf(conversation)}
      headline={summaryLineOf(scene)}
      asOf={showDate(scene.today, '')}
      // Paper outlives the year, so with no today every date carries its own.
      summary={summaryOf({ ...scene, today: '' })}
      ended={state.ended?.as}
      cancel={sendTap.bind(null, id, {
        id: `cancel-${state.version}`,
        tap: { type: 'cancel' },
        from: 'tap',
        confirmed: true,
      })}
      hasCalendar={calendarFile(id, scene) !== undefined}
    />
  );
}
