'use client';

import Link from 'next/link';
import { usePathname } from 'next/navigation';
import type { ComponentProps } from 'react';

/** The widget has the traveler's pages again, under a path of its own. Undefined outside it. */
export const useWidgetPath = () => /^\/embed\/[^/]+/.exec(usePathname())?.[0];

/** The widget has one workflow, so its start needs no query. */
const within = (widgetPath: string, href: string) => widgetPath + href.replace(/^\/(\?.*)?$/, '');

/** A link to one of the traveler's pages. In the widget it stays there, and leaves the host page's Back button and scroll alone. */
export function PageLink({ href, ...props }: ComponentProps<typeof Link> & { href: string }) {
  const widgetPath = useWidgetPath();
  return widgetPath ? (
    <Link {...props} href={within(widgetPath, href)} prefetch={false} replace scroll={false} />
  ) : (
    <Link {...props} href={href} prefetch={false} />
  );
}
