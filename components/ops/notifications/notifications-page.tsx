'use client';

import { startTransition, useOptimistic, useState } from 'react';
import { Page, Table } from '@/components/ops/page-parts';
import { Problem } from '@/components/ui/problem';
import { recoverFrom } from '@/components/ui/use-action';
import { counted } from '@/lib/core/base/prose';
import type { Result } from '@/lib/core/base/refusal';
import { URGENCIES, type Urgency } from '@/lib/core/desk/tasks';
import type { Choices, NotificationSettings } from '@/lib/desk/notifications';
import { Browsers, Destination, type DestinationActions } from './destinations';

interface Props {
  settings: NotificationSettings;
  actions: DestinationActions & { choose(choices: Choices): Promise<Result<unknown>> };
}

const CHANNELS = ['email', 'push'] as const;
const TASKS: Record<Urgency, { label: string; examples: string }> = {
  urgent: { label: 'Urgent', examples: 'Trouble, a request for a person, a failure' },
  normal: { label: 'To do', examples: 'A question, a flag, a conversation that is ready or has gone quiet' },
  waiting: { label: 'Waiting on others', examples: 'A request that has had no answer yet' },
};
const HEADING = 'font-serif text-lg';
const NOTE = 'text-sm leading-relaxed text-muted';

export function NotificationsPage({ settings, actions }: Props) {
  const { mailbox, againMinutes } = settings;
  return (
    <Page title="Notifications">
      <div className="max-w-2xl space-y-7">
        <div className="space-y-3">
          <p className={NOTE}>
            Choose how you hear of new tasks. A notification has a link, and nothing that anyone wrote. You
            get at most one a minute in each place, and an urgent task that nobody claims is sent again after{' '}
            {counted(againMinutes, 'minute')}.
          </p>
          <ChoiceTable settings={settings} actions={actions} />
        </div>
        <section aria-label="Email" className="space-y-2">
          <h2 className={HEADING}>Email</h2>
          {mailbox ? (
            <ul>
              <Destination row={mailbox} test={actions.test} />
            </ul>
          ) : (
            <p className="rounded-xl bg-amber-soft p-3 text-sm">
              Email is not set up on this site, so none is sent. Whoever runs the site has to set SMTP_URL.
            </p>
          )}
        </section>
        <section aria-label="Push" className="space-y-2">
          <h2 className={HEADING}>Push</h2>
          <p className={NOTE}>
            It arrives while the desk is closed, and after you sign out, until you remove the browser.
          </p>
          <Browsers settings={settings} actions={actions} />
        </section>
      </div>
    </Page>
  );
}

/** Each tick is saved at once, and springs back if it can't be. */
function ChoiceTable({ settings, actions }: Props) {
  const [choices, show] = useOptimistic(settings.choices);
  const [problem, setProblem] = useState<string>();

  function toggle(channel: keyof Choices, urgency: Urgency) {
    const wanted = URGENCIES.filter((each) => choices[channel].includes(each) !== (each === urgency));
    const next = { ...choices, [channel]: wanted };
    startTransition(async () => {
      show(next);
      setProblem(
        await actions.choose(next).then(
          (result) => (result.ok ? undefined : result.refusal.message),
          (error) => recoverFrom(error, 'dropped'),
        ),
      );
    });
  }

  return (
    <>
      <Table label="What you are told of" columns={['Tasks', 'Email', 'Push']}>
        <tbody>
          {URGENCIES.map((urgency) => (
            <tr key={urgency}>
              <th scope="row" className="font-medium">
                {TASKS[urgency].label}
                <span className="block text-xs font-normal text-muted">{TASKS[urgency].examples}</span>
              </th>
              {CHANNELS.map((channel) => (
                <td key={channel} className="w-20">
                  <input
                    type="checkbox"
                    aria-label={`${TASKS[urgency].label}, by ${channel}`}
                    checked={choices[channel].includes(urgency)}
                    onChange={() => toggle(channel, urgency)}
                    className="block size-6 accent-lake sm:size-5"
                  />
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </Table>
      <Problem>{problem}</Problem>
    </>
  );
}
