import { type ReactNode, useEffect } from 'react';
import { createPortal } from 'react-dom';
import type { ConversationView } from '@/lib/traveler/views';
import { unreadIn } from './unread';
import type { Widget } from './widget-context';

interface Props {
  widget: Widget;
  id: string;
  title: string;
  view: ConversationView;
  /** Buttons, for the widget's bar. */
  children: ReactNode;
}

/** A conversation's header in the widget. It also keeps the host page told, with counts and none of the words. */
export function ChatHeader({ widget: { tell, seen, isShown, toolbar }, id, title, view, children }: Props) {
  const { settled, total, ready } = view.panels.progress;
  const ended = view.ended?.as;
  useEffect(
    () => tell({ type: 'progress', progress: { conversation: id, settled, total, ready, ended } }),
    [tell, id, settled, total, ready, ended],
  );

  const { upTo, unread } = unreadIn(view.exchanges, seen[id], isShown);
  useEffect(() => tell({ type: 'read', conversation: id, upTo, unread }), [tell, id, upTo, unread]);

  return (
    toolbar &&
    createPortal(
      <>
        <h1 className="sr-only">{title}</h1>
        {children}
      </>,
      toolbar,
    )
  );
}
