import type { Metadata, Viewport } from 'next';
import { connection } from 'next/server';
import { DropDraftsOnErasure } from '@/components/traveler/drafts';
import { UpdateNotice } from '@/components/ui/update-notice';
import './globals.css';

export const metadata: Metadata = { title: { default: 'Throughline', template: '%s · Throughline' } };

/** The page shrinks for a phone's keyboard, which keeps the composer above it. */
export const viewport: Viewport = { interactiveWidget: 'resizes-content' };

export default async function Layout({ children }: LayoutProps<'/'>) {
  // A page's scripts carry that request's nonce, so none can be rendered ahead.
  await connection();
  return (
    <html lang="en">
      <body>
        <DropDraftsOnErasure />
        <UpdateNotice />
        {children}
      </body>
    </html>
  );
}
