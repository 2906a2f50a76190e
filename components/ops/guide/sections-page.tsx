'use client';

import { Plus } from 'lucide-react';
import Link from 'next/link';
import { FilterBar } from '@/components/ops/filter-bar';
import { Empty, hrefOf, LABEL, Pager } from '@/components/ops/page-parts';
import { buttonClasses } from '@/components/ui/button';
import { BOX } from '@/components/ui/form';
import { counted } from '@/lib/core/base/prose';
import type { GuideFrame } from '@/lib/desk/guide/frame';
import type { SectionRow, SectionsView } from '@/lib/desk/guide/sections';
import type { GuideQuery } from '@/lib/desk/queries';
import { Caution, Frame, LINK, LIST, PATHS, sectionPath } from './frame';
import { TryBox, type TryProps } from './try-box';
import { UploadDialog } from './upload-dialog';

interface Props extends Omit<TryProps, 'workflow'> {
  frame: GuideFrame;
  query: GuideQuery;
  sections: SectionsView;
  extensions: string[];
}

export function SectionsPage({ frame, query, sections, extensions, ...trying }: Props) {
  const { workflow, canChange } = frame;
  const { rows, page, pages, titles, drifted, unreadable } = sections;
  return (
    <Frame frame={frame} tab="sections">
      {unreadable.length > 0 && (
        <Caution label="Unreadable files">
          <p className="font-medium">Left out of the guide, from the workflow’s guide folder:</p>
          <ul className="list-disc pl-5">
            {unreadable.map((cause) => (
              <li key={cause}>{cause}</li>
            ))}
          </ul>
        </Caution>
      )}
      {drifted > 0 && (
        <Caution label="Changed files">
          <p>
            A file has changed beneath the edits of{' '}
            <Link
              href={hrefOf(PATHS.sections, { workflow, show: 'drifted' })}
              prefetch={false}
              className={LINK}
            >
              {counted(drifted, 'section')}
            </Link>
            . An admin chooses which text to keep.
          </p>
        </Caution>
      )}
      <div className="grid items-start gap-4 lg:grid-cols-[minmax(0,1fr)_22rem]">
        <div className="min-w-0 space-y-4 lg:order-1">
          {canChange && (
            <div className="flex flex-wrap gap-2">
              <Link
                href={hrefOf(PATHS.new, { workflow, slug: query.slug })}
                prefetch={false}
                className={buttonClasses('solid')}
              >
                <Plus /> Add a section
              </Link>
              <UploadDialog workflow={workflow} extensions={extensions} />
            </div>
          )}
          <TryBox workflow={workflow} {...trying} />
        </div>
        <div className="min-w-0 space-y-4">
          <Search query={query} sections={sections} />
          {titles.length === 0 ? (
            <Empty title="This guide is empty">An admin can add a section, or upload a file.</Empty>
          ) : rows.length === 0 ? (
            <Empty title="Nothing matches">
              Every word has to be in a section, its keywords or its questions.
            </Empty>
          ) : (
            <ul aria-label="Sections" className={LIST}>
              {rows.map((row) => (
                <Row key={`${row.slug} ${row.key}`} workflow={workflow} row={row} />
              ))}
            </ul>
          )}
          <Pager page={page} pages={pages} hrefTo={(page) => hrefOf(PATHS.sections, { ...query, page })} />
        </div>
      </div>
    </Frame>
  );
}

function Search({ query, sections: { titles, total } }: Pick<Props, 'query' | 'sections'>) {
  const { workflow, q = '', slug = '', show = '' } = query;
  return (
    <FilterBar
      path={PATHS.sections}
      filters={{ q, slug, show }}
      fixed={{ workflow }}
      placeholder="Words in a section"
      boxWidth="sm:w-56"
      total={total}
    >
      <select name="slug" defaultValue={slug} aria-label="Page" className={`${BOX} w-44 truncate`}>
        <option value="">Any page</option>
        {titles.map(({ slug, title }) => (
          <option key={slug} value={slug}>
            {title}
          </option>
        ))}
      </select>
      <select name="show" defaultValue={show} aria-label="Show" className={BOX}>
        <option value="">In the guide</option>
        <option value="changed">Changed here</option>
        <option value="drifted">File has changed</option>
        <option value="retired">Retired</option>
      </select>
    </FilterBar>
  );
}

const DRIFTS = { changed: 'The file has changed.', gone: 'Gone from the file.' };

function Row({ workflow, row }: { workflow: string; row: SectionRow }) {
  const { title, heading, excerpt, isLive, drift, lastChange } = row;
  return (
    <li className="relative space-y-0.5 p-3 hover:bg-sand/50">
      <p className={LABEL}>{title}</p>
      <h2 dir="auto" className="font-medium">
        <Link href={sectionPath(workflow, row)} prefetch={false} className="after:absolute after:inset-0">
          {heading}
        </Link>
      </h2>
      <p dir="auto" className="line-clamp-2 text-muted">
        {excerpt}
      </p>
      {lastChange && (
        <p className="pt-1 text-xs text-muted">
          <span className="font-medium text-amber">
            {drift && DRIFTS[drift]} {!isLive && 'Travelers don’t get it.'}
          </span>{' '}
          Last changed by {lastChange}
        </p>
      )}
    </li>
  );
}
