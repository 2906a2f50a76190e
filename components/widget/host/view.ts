import type { Launcher } from '@/lib/server/widget-protocol';

/** Where the open widget fills the screen. */
export const SMALL = '(max-width: 520px), (max-height: 460px)';

const BUBBLE = 'M12 3a9 9 0 0 0-7.9 13.3L3 21l4.7-1.1A9 9 0 1 0 12 3Z';

// An inline chat is kept narrower than the width at which the panels stop being a sheet.
const stylesOf = ({ light, dark }: Launcher['palette']) =>
  [
    `:host{all:initial;--accent:${light.accent};--on:${light.on};--paper:#f7f2e8}`,
    `@media(prefers-color-scheme:dark){:host{--accent:${dark.accent};--on:${dark.on};--paper:#141b19}}`,
    'iframe{display:block;width:100%;height:100%;border:0;background:var(--paper)}',
    ':host([inline]){display:block;height:100%}',
    ':host([inline]) iframe{max-width:960px;min-height:520px;margin:auto;border-radius:16px;box-shadow:0 0 0 1px #8885}',
    'button,dialog{position:fixed;z-index:2147483000;inset:auto 20px 20px auto;margin:0;padding:0;border:0;box-shadow:0 6px 28px #0004}',
    'button{display:grid;place-items:center;width:56px;height:56px;border-radius:50%;background:var(--accent);color:var(--on);cursor:pointer}',
    'button:focus-visible{outline:3px solid #000;outline-offset:2px;box-shadow:0 0 0 7px #fff}',
    'svg{width:26px;fill:none;stroke:currentColor;stroke-width:2;stroke-linejoin:round;stroke-linecap:round}',
    'span{position:absolute;top:-4px;right:-4px;min-width:12px;padding:0 4px;border:2px solid #fff;border-radius:12px;background:#b3261e;color:#fff;font:bold 12px/20px sans-serif}',
    'span:empty{display:none}',
    'dialog{bottom:88px;width:410px;height:min(720px,100dvh - 108px);border-radius:16px;overflow:hidden}',
    'dialog:modal{inset:var(--top,0) 0 auto;width:100%;height:var(--height,100dvh);max-width:none;max-height:none;border-radius:0}',
    '@media print{button,dialog{display:none}}',
  ].join('');

export interface View {
  /** What holds the frame. */
  holder: ParentNode;
  show(isOpen: boolean, unread: number): void;
}

/** A shadow root keeps the page's styles out. Adopted ones need nothing of its Content-Security-Policy. */
function rootIn(parent: Element, { palette }: Launcher): ShadowRoot {
  const root = parent.appendChild(document.createElement('chat-widget')).attachShadow({ mode: 'open' });
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(stylesOf(palette));
  root.adoptedStyleSheets = [sheet];
  return root;
}

export function inlineView(place: Element, launcher: Launcher): View {
  const holder = rootIn(place, launcher);
  holder.host.setAttribute('inline', '');
  return { holder, show() {} };
}

export function launcherView(launcher: Launcher, setOpen: (isOpen: boolean) => void): View {
  // Beside the body, it outlasts a site that changes page by swapping that.
  const root = rootIn(document.documentElement, launcher);
  const button = root.appendChild(document.createElement('button'));
  const dialog = root.appendChild(document.createElement('dialog'));
  const svg = button.appendChild(document.createElementNS('http://www.w3.org/2000/svg', 'svg'));
  const icon = svg.appendChild(document.createElementNS('http://www.w3.org/2000/svg', 'path'));
  const badge = button.appendChild(document.createElement('span'));
  const label = `Chat with ${launcher.name}`;
  svg.setAttribute('viewBox', '0 0 24 24');
  svg.setAttribute('aria-hidden', 'true');
  dialog.setAttribute('aria-label', label);
  button.title = label;
  button.addEventListener('click', () => setOpen(!dialog.open));
  button.addEventListener('keydown', ({ key }) => key === 'Escape' && setOpen(false));
  // A phone's back gesture closes a modal dialog by itself.
  dialog.addEventListener('close', () => dialog.open || setOpen(false));

  const small = matchMedia(SMALL);
  function reveal() {
    // On a small screen the page behind is out of reach. Elsewhere it stays usable, and keeps the focus.
    if (small.matches) dialog.showModal();
    else dialog.open = true;
  }
  small.onchange = () => {
    if (!dialog.open) return;
    dialog.close();
    reveal();
  };
  // A phone's keyboard covers the page without resizing it.
  for (const type of ['resize', 'scroll'])
    visualViewport?.addEventListener(type, () => {
      dialog.style.setProperty('--height', `${visualViewport?.height}px`);
      dialog.style.setProperty('--top', `${visualViewport?.offsetTop}px`);
    });

  return {
    holder: dialog,
    show(isOpen, unread) {
      button.setAttribute('aria-expanded', String(isOpen));
      button.setAttribute('aria-label', unread ? `${label}, ${unread} unread` : label);
      badge.textContent = unread ? String(unread) : '';
      icon.setAttribute('d', isOpen ? 'm6 9 6 6 6-6' : BUBBLE);
      if (isOpen === dialog.open) return;
      if (isOpen) return reveal();
      const hadFocus = root.activeElement !== null;
      dialog.close();
      if (hadFocus) button.focus();
    },
  };
}
