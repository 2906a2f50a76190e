import type { Metadata, Viewport } from 'next';
import { connection } from 'next/server';
import { DropDraftsOnErasure } from '@/components/traveler/drafts';
import { tabOf } from '@/components/traveler/tab';
import { Branded } from '@/components/ui/brand';
import { UpdateNotice } from '@/components/ui/update-notice';
import { brandFor } from '@/lib/server/brand';
import { getRuntime } from '@/lib/server/runtime';
import './globals.css';

async function siteBrand() {
  // A page's scripts carry that request's nonce, so none can be rendered ahead.
  await connection();
  return brandFor(await getRuntime());
}

export const generateMetadata = async (): Promise<Metadata> => tabOf(await siteBrand());

/** The page shrinks for a phone's keyboard, which keeps the composer above it. */
export const viewport: Viewport = { interactiveWidget: 'resizes-content' };

export default async function Layout({ children }: LayoutProps<'/'>) {
  return (
    <html lang="en">
      <body>
        <DropDraftsOnErasure />
        <UpdateNotice />
        <Branded brand={await siteBrand()}>{children}</Branded>
      </body>
    </html>
  );
}
