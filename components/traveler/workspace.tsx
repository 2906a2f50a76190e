import { generateId } from 'ai';
import { ChevronUp } from 'lucide-react';
import { type ReactNode, useCallback, useEffect, useState } from 'react';
import type { ChatActions, OnTap } from '@/components/chat/actions';
import { Chat } from '@/components/chat/chat';
import { PanelsView } from '@/components/panels/panels';
import { Progress } from '@/components/panels/progress';
import { StoryDrawer, useStory } from '@/components/panels/story-drawer';
import { ConversationPath } from '@/components/ui/conversation-path';
import { Drawer } from '@/components/ui/drawer';
import { PeopleContext } from '@/components/ui/people';
import type { TapRequest } from '@/lib/agent/tap';
import type { Source } from '@/lib/core/base/provenance';
import type { Result } from '@/lib/core/base/refusal';
import { type Subject, slotOf } from '@/lib/core/undo/edit-history';
import type { VoiceOffer } from '@/lib/server/voice/protocol';
import type { ConversationView } from '@/lib/traveler/views';
import { introOf, type PublicWorkflow } from './public-workflow';
import { useLiveView } from './use-live-view';

export interface WorkspaceProps {
  id: string;
  workflow: PublicWorkflow;
  /** The hosted model's name. Absent for the built-in one. */
  model?: string;
  voice?: VoiceOffer;
  initial: ConversationView;
  actions: ChatActions & {
    tap(input: TapRequest & { from: 'tap' | 'panel' }): Promise<Result<unknown>>;
  };
}

interface Props extends WorkspaceProps {
  /** Where the conversation's `view`, `live`, `story` and `options` are served. */
  path: string;
  header?: (view: ConversationView) => ReactNode;
  /** What to put beside the chat, if more than the panels. */
  beside?: (panels: ReactNode, view: ConversationView) => ReactNode;
  /** Shown once the conversation is gone. */
  missing: ReactNode;
  /** It is in a widget that is closed, or out of sight. */
  isHidden?: boolean;
}

/** The chat and its live panels. */
export function Workspace({
  id,
  path,
  workflow,
  model,
  voice,
  initial,
  actions,
  header,
  beside,
  missing,
  isHidden,
}: Props) {
  const { view, refresh, isConnected, showEarlier } = useLiveView(path, initial);
  const [isSheetOpen, setIsSheetOpen] = useState(false);
  const [selected, setSelected] = useState<Subject>();
  const [shownInChat, setShownInChat] = useState<Source>();
  const storyQuery = useStory(path, selected);
  const story = storyQuery.data;

  const tap = useCallback(
    async (input: Omit<Parameters<Props['actions']['tap']>[0], 'id'>) => {
      const result = await actions.tap({ ...input, id: generateId() });
      await refresh();
      return result;
    },
    [actions, refresh],
  );
  const tapInChat = useCallback<OnTap>(
    (input, options) => tap({ ...options, tap: input, from: 'tap' }),
    [tap],
  );

  // A hidden tab reads nothing, so a view that holds the news has been in front of the traveler.
  const unseenAt = view?.hasUnseenNews && !isHidden ? view.version : undefined;
  useEffect(() => {
    if (unseenAt && !document.hidden) tapInChat({ type: 'mark-seen' }).catch(() => {});
  }, [unseenAt, tapInChat]);

  const highlight = selected ? story?.source : shownInChat;
  const isHighlightLoaded = view?.exchanges.some(({ message }) => message?.id === highlight?.messageId);
  useEffect(() => {
    if (highlight?.messageId && !isHighlightLoaded && view?.hasEarlier) showEarlier();
  });

  if (!view) return missing;

  function select(subject: Subject) {
    setShownInChat(undefined);
    setSelected(subject);
  }
  function showInChat(source: Source) {
    setSelected(undefined);
    setIsSheetOpen(false);
    setShownInChat(source);
  }
  const own = <PanelsView panels={view.panels} selected={selected} onSelect={select} onTap={tapInChat} />;
  const panels = beside?.(own, view) ?? own;

  // With no header of its own, it is inside another page's main part.
  const Body = header ? 'main' : 'div';

  return (
    <PeopleContext value={workflow.people}>
      <ConversationPath value={path}>
        {header?.(view)}
        <Body className="flex min-h-0 flex-1 max-lg:flex-col">
          <button
            type="button"
            aria-haspopup="dialog"
            onClick={() => setIsSheetOpen(true)}
            className="flex h-11 shrink-0 items-center gap-4 border-b border-line bg-card px-4 -outline-offset-2 lg:hidden"
          >
            <Progress {...view.panels.progress} />
            <span className="flex items-center gap-1 text-sm font-medium text-lake">
              Your {workflow.noun} <ChevronUp />
            </span>
          </button>
          <Chat
            conversationId={id}
            workflowId={workflow.id}
            greeting={introOf(workflow)}
            noun={workflow.noun}
            footnote={`Replies come from ${view.takenOverBy ?? model ?? 'the built-in model'}.`}
            voice={voice}
            view={view}
            highlight={highlight}
            isConnected={isConnected}
            actions={actions}
            onTap={tapInChat}
            onShowEarlier={showEarlier}
            refresh={refresh}
          />
          <aside
            aria-label={`Your ${workflow.noun}`}
            className="relative hidden w-[36rem] shrink-0 overflow-y-auto border-l border-line bg-sand p-4 lg:block xl:w-[42rem]"
          >
            {panels}
          </aside>
        </Body>
        {isSheetOpen && (
          <Drawer title={`Your ${workflow.noun}`} onClose={() => setIsSheetOpen(false)}>
            {panels}
          </Drawer>
        )}
        {selected && (
          <StoryDrawer
            key={slotOf(selected)}
            query={storyQuery}
            onClose={() => setSelected(undefined)}
            onTap={(input, options) =>
              tap({ ...options, tap: input, from: 'panel', basedOn: story?.version })
            }
            onSelect={select}
            onShowInChat={showInChat}
          />
        )}
      </ConversationPath>
    </PeopleContext>
  );
}
