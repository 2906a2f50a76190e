'use client';

import NavigatingForm from 'next/form';
import Link from 'next/link';
import { MemoryList, ofKinds } from '@/components/memory/memory-list';
import { AddPin, explainOwn } from '@/components/memory/memory-tools';
import { titleOf } from '@/components/ops/header';
import { conversationPath, Page, Table, travelerPath } from '@/components/ops/page-parts';
import { Button } from '@/components/ui/button';
import { SelectField, TextField } from '@/components/ui/form';
import { Status } from '@/components/ui/status';
import { capitalise } from '@/lib/core/base/prose';
import type { Result } from '@/lib/core/base/refusal';
import { USUAL_PEOPLE } from '@/lib/core/definition/wording';
import type { TimelineQuery } from '@/lib/desk/queries';
import type { TravelerFile } from '@/lib/desk/traveler';
import type { MemoryEdit } from '@/lib/traveler/memory/changes';

interface Props {
  conversationId: string;
  file: TravelerFile;
  query: TimelineQuery;
  change: (input: { conversationId: string; change: MemoryEdit }) => Promise<Result<unknown>>;
}

export function TravelerPage({
  conversationId,
  file: { headers, memories, participants },
  query,
  ...props
}: Props) {
  const change = (given: MemoryEdit) => props.change({ conversationId, change: given });
  const shared = { controls: { change, explain: explainOwn }, pathOf: conversationPath };
  const header = headers.find(({ name }) => name) ?? headers[0];
  const noun = capitalise(header?.noun ?? 'conversation');
  const { traveler } = header?.people ?? USUAL_PEOPLE;
  const isFiltered = Object.values(query).some(Boolean);
  return (
    <Page title={header ? titleOf(header) : capitalise(traveler)}>
      <Table label={`${noun}s`} columns={[noun, 'Plan', 'Status']}>
        <tbody>
          {headers.map(({ id, reference, summary, status }) => (
            <tr key={id}>
              <th scope="row" className="whitespace-nowrap font-medium">
                <Link href={conversationPath(id)} prefetch={false} className="text-lake hover:underline">
                  {reference}
                </Link>
              </th>
              <td>{summary || 'Just started'}</td>
              <td>
                <Status of={status} />
              </td>
            </tr>
          ))}
        </tbody>
      </Table>
      <div className="grid items-start gap-x-8 gap-y-6 pt-2 text-sm lg:grid-cols-2">
        <div className="min-w-0 space-y-6">
          <MemoryList
            {...shared}
            title="Pinned"
            rows={ofKinds(memories, 'pin')}
            empty={`Nothing is pinned. The ${traveler} sees what you add.`}
          >
            <AddPin
              label="Something to keep in mind"
              placeholder="Needs a ground-floor room"
              change={change}
            />
          </MemoryList>
          <MemoryList
            {...shared}
            title="Facts"
            rows={ofKinds(memories, 'fact')}
            empty="None carries over yet."
          />
          <MemoryList
            {...shared}
            title="Companions and places"
            rows={ofKinds(memories, 'entity', 'relation')}
            empty="These are filed when a plan is ready."
          />
          <MemoryList
            {...shared}
            title="Documents"
            rows={ofKinds(memories, 'document')}
            empty="Each plan that becomes ready leaves a summary."
          />
        </div>
        <MemoryList
          {...shared}
          title="Timeline"
          rows={ofKinds(memories, 'episode')}
          empty={isFiltered ? 'Nothing matches. Try fewer filters.' : 'Nothing has happened yet.'}
        >
          <NavigatingForm
            key={JSON.stringify(query)}
            action={travelerPath(conversationId)}
            scroll={false}
            className="grid grid-cols-2 items-end gap-2 sm:grid-cols-[1fr_1fr_auto]"
          >
            <TextField label="Words" name="q" type="search" defaultValue={query.q} />
            <SelectField
              label="With"
              name="with"
              defaultValue={query.with}
              options={[{ value: '', label: 'Anyone' }, ...participants]}
            />
            <span className="max-sm:hidden" />
            <TextField label="From" name="from" type="date" defaultValue={query.from} />
            <TextField label="To" name="to" type="date" defaultValue={query.to} />
            <Button type="submit">Filter</Button>
          </NavigatingForm>
        </MemoryList>
      </div>
    </Page>
  );
}
