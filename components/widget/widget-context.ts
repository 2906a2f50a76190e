import { createContext } from 'react';
import type { Seen, ToHost } from '@/lib/server/widget-protocol';

export interface Widget {
  isShown: boolean;
  /** An inline one is never closed, though it may be out of sight. */
  isClosed: boolean;
  seen: Seen;
  tell(message: ToHost): void;
  /** Where in the bar a page may put its own buttons. */
  toolbar: HTMLElement | null;
}

/** Undefined outside the widget. */
export const WidgetContext = createContext<Widget | undefined>(undefined);
