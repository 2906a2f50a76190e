'use client';

import { TriangleAlert } from 'lucide-react';
import { FilterBar } from '@/components/ops/filter-bar';
import { Empty, hrefOf, LABEL, Page, Pager, Tabs } from '@/components/ops/page-parts';
import { BOX } from '@/components/ui/form';
import { counted } from '@/lib/core/base/prose';
import type { CatalogueView, OptionRow } from '@/lib/desk/catalogue/view';
import type { CatalogueQuery } from '@/lib/desk/queries';
import { type EditProps, OptionDialog } from './option-dialog';

const PATH = '/ops/catalogue';

interface Props extends Omit<EditProps, 'row'> {
  query: CatalogueQuery;
}

export function CataloguePage(props: Props) {
  const { all, workflow, field, lookedUpAs } = props.catalogue;
  const tabs = all.map(({ title, ...place }) => ({
    href: hrefOf(PATH, place),
    label: title,
    isCurrent: place.workflow === workflow && place.field === field,
  }));
  return (
    <Page title="Catalogue" tools={tabs.length > 1 && <Tabs label="Catalogues" tabs={tabs} />}>
      {lookedUpAs ? (
        <Empty title="These options are looked up">
          Each conversation gets its own from “{lookedUpAs}”, so they aren’t edited here. Change them in the
          system that they come from.
        </Empty>
      ) : (
        <Options key={`${workflow} ${field}`} {...props} />
      )}
    </Page>
  );
}

function Options({ query, ...editing }: Props) {
  const { workflow, field, rows, total, pages, moved } = editing.catalogue;
  return (
    <>
      <p className="max-w-3xl text-sm text-muted">
        A change counts at once in every conversation, and outlasts a deploy. A quote already given holds for
        its time, and a request already sent stays as it is. Prices written in the guide’s pages don’t change.
      </p>
      {moved > 0 && (
        <p className="flex max-w-3xl gap-2 rounded-lg bg-amber-soft px-3 py-2 text-sm">
          <TriangleAlert className="mt-0.5 text-amber" /> The file has changed beneath the edits of{' '}
          {counted(moved, 'option')}. Save each again to keep its edit, or go back to the file’s values.
        </p>
      )}
      <Search query={query} workflow={workflow} field={field} total={total} />
      {rows.length === 0 ? (
        <Empty title="Nothing matches">Every word has to be in an option’s name or id.</Empty>
      ) : (
        <ul
          aria-label="Options"
          className="divide-y divide-line rounded-xl border border-line bg-card text-sm"
        >
          {rows.map((row) => (
            <Row key={row.id} row={row} {...editing} />
          ))}
        </ul>
      )}
      <Pager page={query.page} pages={pages} hrefTo={(page) => hrefOf(PATH, { ...query, page })} />
    </>
  );
}

function Search({
  query,
  workflow,
  field,
  total,
}: Pick<CatalogueView, 'workflow' | 'field' | 'total'> & Pick<Props, 'query'>) {
  const { q = '', changed = '' } = query;
  return (
    <FilterBar
      path={PATH}
      filters={{ q, changed }}
      fixed={{ workflow, field }}
      placeholder="Name or id"
      total={total}
    >
      <select name="changed" defaultValue={changed} aria-label="Show" className={BOX}>
        <option value="">All options</option>
        <option value="1">Only those changed here</option>
      </select>
    </FilterBar>
  );
}

function Row(props: EditProps) {
  const { label, picture, price, closed } = props.row;
  return (
    <li
      aria-label={label}
      className="grid grid-cols-[1fr_auto] items-center gap-x-4 gap-y-2 p-3 lg:grid-cols-[2fr_1fr_2fr_auto]"
    >
      <div className="flex min-w-0 items-center gap-3">
        {picture && (
          <img src={picture} alt="" loading="lazy" className="h-12 w-18 shrink-0 rounded-lg object-cover" />
        )}
        <h2 className="font-medium wrap-anywhere">{label}</h2>
      </div>
      <div className="lg:order-1">
        <OptionDialog {...props} />
      </div>
      <div className="max-lg:col-span-full">
        <p className={LABEL}>Price</p>
        <p className="tabular-nums">{price ?? 'None'}</p>
      </div>
      <div className="max-lg:col-span-full">
        <p className={LABEL}>Closed</p>
        <p className="whitespace-pre-line">{closed.join('\n') || 'Never'}</p>
      </div>
      <Edit row={props.row} />
    </li>
  );
}

function Edit({ row: { lastChange, overridden } }: { row: OptionRow }) {
  if (!lastChange) return null;
  return (
    <p className="order-2 col-span-full text-xs text-muted wrap-anywhere">
      {lastChange}.
      {overridden.map(({ text, hasMoved }) => (
        <span key={text} className={hasMoved ? 'font-medium text-amber' : ''}>
          {' '}
          {text}
        </span>
      ))}
    </p>
  );
}
