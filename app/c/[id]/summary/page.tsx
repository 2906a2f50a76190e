import type { Metadata } from 'next';
import { notFound } from 'next/navigation';
import { sendTap } from '@/app/actions';
import { Summary } from '@/components/traveler/summary';
import { faceOf } from '@/components/traveler/workflow-face';
import { showDate } from '@/lib/core/display';
import { outcomeOf } from '@/lib/core/views/outcome';
import { summaryOf } from '@/lib/core/views/panels';
import { sceneFor } from '@/lib/runners/guests';
import { referenceOf } from '@/lib/runners/identifiers';
import { calendarFile } from '@/lib/server/calendar-file';
import { getRuntime } from '@/lib/server/runtime';
import { visitTo } from '@/lib/server/session';

export const metadata: Metadata = { title: 'Summary', robots: { index: false } };

export default async function Page({ params }: PageProps<'/c/[id]/summary'>) {
  const { conversation, scope } = (await visitTo((await params).id)) ?? notFound();
  const { id, workflow, state } = conversation;
  const scene = await sceneFor(scope.actor, (await getRuntime()).conversations, conversation);
  return (
    <Summary
      id={id}
      version={state.version}
      workflow={faceOf(workflow)}
      reference={referenceOf(conversation)}
      headline={summaryOf(scene)}
      asOf={showDate(scene.today, '')}
      // Paper outlives the year, so with no today every date carries its own.
      outcome={outcomeOf({ ...scene, today: '' })}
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
