import type { Metadata } from 'next';
import { redirect } from 'next/navigation';
import { changeCatalogue } from '@/app/ops/actions';
import { CataloguePage } from '@/components/ops/catalogue/catalogue-page';
import { Empty, hrefOf } from '@/components/ops/page-parts';
import { readCatalogue } from '@/lib/desk/catalogue/view';
import { staffPage } from '@/lib/desk/gate';
import { catalogueQuery } from '@/lib/desk/queries';

export const metadata: Metadata = { title: 'Catalogue' };

export default async function Page({ searchParams }: PageProps<'/ops/catalogue'>) {
  const call = await staffPage('admin');
  const query = catalogueQuery.parse(await searchParams);
  const catalogue = await readCatalogue(call, query);
  if (!catalogue) return <Empty title="No catalogue">No workflow has a field with a catalogue.</Empty>;
  if (catalogue.rows.length === 0 && query.page > 1)
    redirect(hrefOf('/ops/catalogue', { ...query, page: 1 }));
  return <CataloguePage query={query} catalogue={catalogue} change={changeCatalogue} />;
}
