import type { Metadata } from 'next';
import { cache, type ReactNode } from 'react';
import { revealAnswer, runCommand, runTap } from '@/app/ops/actions';
import { draftForGuide } from '@/app/ops/guide-actions';
import { changePassword, signOut } from '@/app/ops/staff-actions';
import { Shell } from '@/components/ops/shell';
import { sharedPeople } from '@/lib/core/requests/outcome-words';
import { cataloguesOf } from '@/lib/desk/catalogue/view';
import { staffPage } from '@/lib/desk/gate';
import { readNotifications } from '@/lib/desk/notifications';
import { totalOf } from '@/lib/desk/queue';
import { readAlerts } from '@/lib/desk/read-alerts';
import { workflowsWithSheet } from '@/lib/desk/sheet';

const countQueue = cache(async () => {
  const { store, conversations } = await staffPage();
  return totalOf(
    await store.desk.countQueue({ now: conversations.now(), served: [...conversations.workflows.keys()] }),
  );
});

export async function generateMetadata(): Promise<Metadata> {
  const count = await countQueue();
  const lead = count > 0 ? `(${count}) ` : '';
  return {
    title: { absolute: `${lead}Queue · Throughline`, template: `${lead}%s · Throughline` },
    robots: { index: false },
  };
}

export default async function Layout({ children }: { children: ReactNode }) {
  const call = await staffPage();
  const { member, conversations } = call;
  const { isOn, warning } = await readNotifications(call);
  return (
    <Shell
      member={member}
      count={await countQueue()}
      alerts={await readAlerts(call)}
      notifications={{ isOn, warning }}
      sheet={workflowsWithSheet(conversations)[0]?.sheet?.title}
      hasCatalogue={cataloguesOf(call).length > 0}
      people={sharedPeople(conversations.workflows.values())}
      actions={{ runCommand, runTap, revealAnswer, draftForGuide, changePassword, signOut }}
    >
      {children}
    </Shell>
  );
}
