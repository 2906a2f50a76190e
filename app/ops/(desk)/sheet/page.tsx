import type { Metadata } from 'next';
import { SheetPage } from '@/components/ops/lists/sheet-page';
import { Empty } from '@/components/ops/page-parts';
import { staffPage } from '@/lib/desk/gate';
import { sheetQuery } from '@/lib/desk/queries';
import { readSheet, workflowsWithSheet } from '@/lib/desk/sheet';

export const metadata: Metadata = { title: 'By day' };

export default async function Page({ searchParams }: PageProps<'/ops/sheet'>) {
  const call = await staffPage();
  const sheet = await readSheet(call, sheetQuery.parse(await searchParams));
  if (!sheet)
    return (
      <Empty title="There is no such sheet">
        A workflow gets one by declaring “sheet” in its definition.
      </Empty>
    );
  return (
    <SheetPage
      sheet={sheet}
      workflows={workflowsWithSheet(call.conversations).map(({ id, title }) => ({ id, title }))}
    />
  );
}
