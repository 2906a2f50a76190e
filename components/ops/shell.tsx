'use client';

import { CircleUserRound, TriangleAlert, WifiOff } from 'lucide-react';
import { usePathname, useRouter } from 'next/navigation';
import type { ReactNode } from 'react';
import { IsStaff } from '@/components/panels/provenance';
import { Brand } from '@/components/ui/brand';
import { Button } from '@/components/ui/button';
import { PeopleContext } from '@/components/ui/people';
import { Reads } from '@/components/ui/read';
import type { People } from '@/lib/core/definition/wording';
import type { Member } from '@/lib/server/sessions/members';
import { type DeskActions, DeskContext } from './desk-context';
import { NotificationsLink, NotificationsWarning, type Signs } from './notifications/signs';
import { Tabs } from './page-parts';
import { Account, type AccountActions } from './staff/account';
import { useStrayTyping } from './stray-typing';
import { useKeys } from './use-keys';
import { useLiveDesk } from './use-live-desk';

interface Props {
  member: Member;
  count: number;
  /** What is wrong with the site as a whole. */
  alerts: string[];
  notifications: Signs;
  /** The title of the list by day, if a workflow has one. */
  sheet?: string;
  hasCatalogue: boolean;
  people: People;
  actions: DeskActions & AccountActions;
  children: ReactNode;
}

export function Shell({ children, alerts, people, ...props }: Props) {
  return (
    <Reads>
      <IsStaff value>
        <DeskContext value={{ ...props.actions, member: props.member }}>
          <div className="flex h-dvh flex-col print:h-auto">
            <Header {...props} />
            <div role="status" aria-label="Alerts" className="shrink-0 print:hidden">
              {alerts.map((text) => (
                <p key={text} className="flex gap-2 border-b border-line bg-amber-soft px-4 py-2 text-sm">
                  <TriangleAlert className="mt-0.5 text-amber" />{' '}
                  <span className="min-w-0 wrap-anywhere">{text}</span>
                </p>
              ))}
            </div>
            <div role="status" aria-label="Your notifications" className="shrink-0 print:hidden">
              <NotificationsWarning {...props.notifications} />
            </div>
            <main className="flex min-h-0 flex-1">
              <PeopleContext value={people}>{children}</PeopleContext>
            </main>
            <KeysPaused />
          </div>
        </DeskContext>
      </IsStaff>
    </Reads>
  );
}

function KeysPaused() {
  const isPaused = useStrayTyping();
  return (
    <div
      aria-live="assertive"
      className="pointer-events-none fixed inset-x-4 bottom-24 z-40 flex justify-center print:hidden"
    >
      {isPaused && (
        <p className="rounded-xl bg-ink px-4 py-2 text-sm text-paper shadow-lg">
          What you are typing is going nowhere. Shortcuts are paused until you press Esc or click.
        </p>
      )}
    </div>
  );
}

function Header({
  member,
  count,
  sheet,
  hasCatalogue,
  notifications,
  actions,
}: Omit<Props, 'children' | 'alerts' | 'people'>) {
  const isConnected = useLiveDesk();
  const pathname = usePathname();
  const router = useRouter();
  useKeys({
    q: () => router.push('/ops'),
    '/': () =>
      pathname === '/ops/conversations'
        ? document.querySelector<HTMLElement>('[type=search]')?.focus()
        : router.push('/ops/conversations#search'),
  });
  const tabs = [
    { href: '/ops', label: 'Queue', count },
    { href: '/ops/conversations', label: 'Conversations' },
    ...(sheet ? [{ href: '/ops/sheet', label: sheet }] : []),
    { href: '/ops/overview', label: 'Overview' },
    { href: '/ops/notes', label: 'Notes' },
    { href: '/ops/guide', label: 'Guide' },
    ...(member.role === 'admin'
      ? [
          ...(hasCatalogue ? [{ href: '/ops/catalogue', label: 'Catalogue' }] : []),
          { href: '/ops/staff', label: 'Staff' },
          { href: '/studio', label: 'Studio' },
        ]
      : []),
  ];
  const current = tabs.findLast(
    ({ href }) =>
      pathname !== '/ops/notifications' &&
      pathname.replace('/travelers/', '/conversations/').startsWith(href),
  );
  return (
    <header className="flex shrink-0 flex-wrap items-center gap-x-6 gap-y-1 border-b border-line px-4 py-1.5 print:hidden">
      <Brand home="/ops" />
      <Tabs
        label="Desk"
        className="max-lg:order-last max-lg:w-full"
        tabs={tabs.map((tab) => ({ ...tab, isCurrent: tab === current }))}
      />
      <div className="ml-auto flex items-center gap-3">
        <p role="status" className="flex items-center gap-1.5 text-sm text-amber">
          {!isConnected && (
            <>
              <WifiOff /> Reconnecting…
            </>
          )}
        </p>
        <NotificationsLink {...notifications} />
        <Account
          member={member}
          actions={actions}
          trigger={
            <Button look="quiet">
              <CircleUserRound /> <span className="max-w-28 truncate sm:max-w-48">{member.name}</span>
            </Button>
          }
        />
      </div>
    </header>
  );
}
