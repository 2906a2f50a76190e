import type { Launcher, ToFrame, ToHost } from '@/lib/server/widget-protocol';

export interface Frame {
  /** Says whether the frame was listening yet. */
  tell(message: ToFrame): boolean;
  remove(): void;
}

/** The widget's frame. Nothing is sent to another origin, or taken from another window. */
export function openFrame(
  holder: ParentNode,
  origin: string,
  { workflow, name }: Launcher,
  onMessage: (message: ToHost) => void,
): Frame {
  const element = document.createElement('iframe');
  element.src = `${origin}/embed/${workflow}`;
  element.title = `Chat with ${name}`;
  element.name = location.origin;
  element.allow = 'microphone; autoplay; clipboard-write';
  // Until it is heard from. Focus that it got while loading would be lost on the way, and keys with it.
  element.inert = true;
  holder.append(element);

  function listener(event: MessageEvent<ToHost>) {
    if (event.origin !== origin || event.source !== element.contentWindow) return;
    element.inert = false;
    onMessage(event.data);
  }
  addEventListener('message', listener);
  return {
    tell(message) {
      if (element.inert) return false;
      if (message.type === 'display' && message.takeFocus) element.focus();
      element.contentWindow?.postMessage(message, origin);
      return true;
    },
    remove() {
      removeEventListener('message', listener);
      element.remove();
    },
  };
}
