import type { Metadata } from 'next';
import { cache } from 'react';
import { tabOf } from '@/components/traveler/tab';
import { Branded } from '@/components/ui/brand';
import { brandFor } from '@/lib/server/brand';
import { getRuntime } from '@/lib/server/runtime';
import { visitTo } from '@/lib/server/sessions/session';

const brandAt = cache(async (id: string) =>
  brandFor(await getRuntime(), (await visitTo(id))?.conversation.workflow),
);

export async function generateMetadata({ params }: LayoutProps<'/c/[id]'>): Promise<Metadata> {
  return { ...tabOf(await brandAt((await params).id), 'Your conversation'), robots: { index: false } };
}

export default async function Layout({ params, children }: LayoutProps<'/c/[id]'>) {
  return <Branded brand={await brandAt((await params).id)}>{children}</Branded>;
}
