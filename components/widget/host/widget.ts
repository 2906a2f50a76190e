import type { Launcher, ToHost } from '@/lib/server/widget-protocol';
import { type Frame, openFrame } from './frame';
import { kept, newVisitor, type Tab, type Visitor } from './kept';
import { inlineView, launcherView, SMALL, type View } from './view';

export function emit(name: string, detail?: object): void {
  dispatchEvent(new CustomEvent(`throughline:${name}`, { detail }));
}

export function report(refused: { code: string; reason: string }): void {
  console.error(`Chat widget: ${refused.reason}`);
  emit('refused', refused);
}

/** The widget on the host's page: whether it is open, who is there, and what they have read. It can be told things before it is mounted. */
export function createWidget(origin: string, workflow: string, token: string | undefined) {
  const visitor = kept<Visitor>('localStorage', `throughline ${origin}`, newVisitor());
  const tab = kept<Tab>('sessionStorage', `throughline ${origin} ${workflow}`, {});
  let mounted: { launcher: Launcher; view: View; isInline: boolean } | undefined;
  let frame: Frame | undefined;
  /** Whom the frame has let in. */
  let admitted: Pick<Visitor, 'key' | 'user'> | undefined;
  // On a phone it would cover the page that they have just asked for.
  let isOpen = tab.read().isOpen === true && !matchMedia(SMALL).matches;
  let takeFocus = false;
  let unread = 0;

  function draw() {
    if (!mounted) return;
    const { launcher, view } = mounted;
    view.show(isOpen, unread);
    // Someone who has never chatted can have no news, so their pages are spared the frame.
    if (isOpen || token || Object.keys(visitor.read().seen).length > 0)
      frame ??= openFrame(view.holder, origin, launcher, hear);
    if (frame?.tell({ type: 'display', isShown: isOpen, takeFocus })) takeFocus = false;
  }

  function setOpen(value: boolean) {
    takeFocus = value;
    if (value !== isOpen && !mounted?.isInline) {
      isOpen = value;
      tab.write({ isOpen });
      emit(isOpen ? 'open' : 'close');
    }
    if (value && mounted?.isInline)
      mounted.view.holder.firstElementChild?.scrollIntoView({ block: 'nearest' });
    draw();
  }

  function setUnread(count: number) {
    if (count === unread) return;
    unread = count;
    mounted?.view.show(isOpen, unread);
    emit('unread', { count });
  }

  function introduce() {
    visitor.write({});
    const { key, seen } = visitor.read();
    const { conversation } = tab.read();
    frame?.tell({ type: 'arrive', key, token, conversation, seen, isInline: mounted?.isInline === true });
  }

  function hear(message: ToHost) {
    switch (message.type) {
      case 'loaded':
        setUnread(0);
        introduce();
        return draw();
      case 'close':
        return setOpen(false);
      case 'admitted':
        admitted = { key: visitor.read().key, user: message.user };
        return message.user && visitor.write({ user: message.user });
      case 'refused':
        setUnread(0);
        return report(message.refused);
      case 'progress':
        tab.write({ conversation: message.progress.conversation });
        return emit('progress', message.progress);
      case 'read':
        visitor.write({ seen: { ...visitor.read().seen, [message.conversation]: message.upTo } });
        frame?.tell({ type: 'seen', seen: visitor.read().seen });
        return setUnread(message.unread);
    }
  }

  /** The pass goes with the frame. */
  function leave() {
    frame?.remove();
    frame = token = admitted = undefined;
    tab.write({ conversation: undefined });
    setUnread(0);
    draw();
  }

  /** Another tab may have signed out, signed someone else in, or read the news. */
  function catchUp() {
    const { key, user, seen } = visitor.read();
    if (admitted && (admitted.key !== key || (admitted.user && admitted.user !== user))) leave();
    else frame?.tell({ type: 'seen', seen });
  }
  addEventListener('storage', catchUp);
  addEventListener('pageshow', catchUp);

  return {
    mount(launcher: Launcher, place?: Element) {
      const view = place ? inlineView(place, launcher) : launcherView(launcher, setOpen);
      mounted = { launcher, view, isInline: place !== undefined };
      if (!place) return draw();
      // An inline chat is open while it is in sight.
      new IntersectionObserver((entries) => {
        isOpen = entries.at(-1)?.isIntersecting === true;
        draw();
      }).observe(place);
    },
    api: {
      open: () => setOpen(true),
      close: () => setOpen(false),
      signIn(value: string) {
        token = String(value);
        if (frame) introduce();
        else draw();
      },
      /** It does nothing where nobody was signed in, so a page may call it at every load. */
      signOut() {
        if (!token && !visitor.read().user) return;
        visitor.write({ ...newVisitor(), user: undefined });
        leave();
      },
    },
  };
}
