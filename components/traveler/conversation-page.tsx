'use client';

import { BookHeart, EyeOff, ScrollText } from 'lucide-react';
import { use } from 'react';
import { Progress } from '@/components/panels/progress';
import { Brand } from '@/components/ui/brand';
import { buttonClasses } from '@/components/ui/button';
import { PageLink } from '@/components/ui/page-link';
import { Reads } from '@/components/ui/read';
import { ChatHeader } from '@/components/widget/chat-header';
import { WidgetContext } from '@/components/widget/widget-context';
import type { ConversationView } from '@/lib/traveler/views';
import { Missing } from './missing';
import { type LinkActions, Share } from './share';
import { Workspace, type WorkspaceProps } from './workspace';

interface Props extends WorkspaceProps {
  /** Absent where the workflow has no links. */
  linkActions?: LinkActions;
  /** This browser came by a link. */
  isGuest: boolean;
  /** The workflow remembers. */
  hasMemory: boolean;
}

export function ConversationPage(props: Props) {
  const widget = use(WidgetContext);
  return (
    <Reads>
      <div className="flex h-dvh flex-col widget:h-full">
        <Workspace
          {...props}
          path={`/c/${props.id}`}
          header={(view) => (
            <>
              {widget ? (
                <ChatHeader widget={widget} id={props.id} title={props.workflow.title} view={view}>
                  <Tools {...props} />
                </ChatHeader>
              ) : (
                <Header {...props} view={view} />
              )}
              {props.isGuest && props.hasMemory && <GuestNotice noun={props.workflow.noun} />}
            </>
          )}
          isHidden={widget?.isShown === false}
          missing={<Missing />}
        />
      </div>
    </Reads>
  );
}

function GuestNotice({ noun }: { noun: string }) {
  return (
    <aside
      aria-label="Opened by a link"
      className="flex shrink-0 gap-2 border-b border-line bg-amber-soft px-4 py-2 text-xs sm:text-sm lg:px-6"
    >
      <EyeOff className="mt-0.5 shrink-0" />
      <p>
        You came by a link. What you say is saved with this {noun}, but not remembered for another, and what
        we remember is hidden.
      </p>
    </aside>
  );
}

function Header({ view, ...props }: Props & { view: ConversationView }) {
  const { workflow } = props;
  return (
    <header className="flex h-14 shrink-0 items-center gap-3 border-b border-line pr-2 pl-4 md:gap-5 lg:h-16 lg:px-6">
      <Brand compact home={`/?workflow=${encodeURIComponent(workflow.id)}`} />
      <div className="min-w-0 flex-1 items-baseline gap-3 border-line md:flex md:border-l md:pl-5">
        <h1 className="shrink-0 truncate font-serif text-lg leading-tight">{workflow.title}</h1>
        <p className="truncate text-xs text-muted md:text-sm">{view.summary}</p>
      </div>
      <div className="hidden w-64 lg:flex">
        <Progress {...view.panels.progress} />
      </div>
      <Tools {...props} />
    </header>
  );
}

function Tools({ id, workflow, linkActions, isGuest, hasMemory }: Props) {
  return (
    <div className="flex shrink-0">
      <PageLink href={`/c/${id}/summary`} title="Summary" className={buttonClasses('quiet')}>
        <ScrollText />
        <span className="max-sm:sr-only">Summary</span>
      </PageLink>
      {hasMemory && !isGuest && (
        <PageLink href="/memory" title="What we remember" className={buttonClasses('quiet')}>
          <BookHeart />
          <span className="max-xl:sr-only">What we remember</span>
        </PageLink>
      )}
      {linkActions && <Share id={id} noun={workflow.noun} actions={linkActions} />}
    </div>
  );
}
