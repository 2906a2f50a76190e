'use client';

import { useState } from 'react';
import { Button } from '@/components/ui/button';
import { Form, TextField } from '@/components/ui/form';
import { useKeptState } from '@/components/ui/use-kept';
import type { SectionChange } from '@/lib/desk/guide/change-section';
import type { GuideFrame } from '@/lib/desk/guide/frame';
import type { SectionView } from '@/lib/desk/guide/section';
import { ActionButton } from './action-button';
import { type Action, Caution, Frame, LINK, NOTE, SUBHEAD } from './frame';
import { SectionFields, Version } from './section-fields';
import { Drift, History } from './section-history';

interface Props {
  frame: GuideFrame;
  section: SectionView;
  change: Action<SectionChange>;
}

export function SectionPage(props: Props) {
  const { frame, section, change } = props;
  const { place, stamp, typed, source, address, isRetired } = section;
  const act = frame.canChange
    ? (given: SectionChange['change']) => change({ ...place, stamp, change: given })
    : undefined;
  return (
    <Frame frame={frame} tab="sections">
      <div className="flex flex-wrap items-center gap-2">
        <div className="mr-auto min-w-0">
          <h2 dir="auto" className={SUBHEAD}>
            {typed.heading}
          </h2>
          <p className={NOTE}>
            {source.file ? `On the page from ${source.file}` : 'Written at the desk'}
            {source.pageNumber && `, page ${source.pageNumber}`}.{' '}
            {isRetired && 'It is retired, so travelers don’t get it.'}
            {address && (
              <a href={address} target="_blank" rel="noopener" className={LINK}>
                See it in the guide
              </a>
            )}
          </p>
        </div>
        {act && (
          <ActionButton act={() => act({ type: isRetired ? 'restore' : 'retire' })}>
            {isRetired ? 'Restore' : 'Retire'}
          </ActionButton>
        )}
      </div>
      <Drift section={section} act={act} />
      <Editor {...props} />
      <History section={section} act={act} />
    </Frame>
  );
}

type Draft = Pick<SectionView, 'stamp' | 'title' | 'typed'>;

/** It follows colleagues' changes until something is typed. What is saved is judged against what this admin saw then. */
function Editor({ frame: { canChange }, section, change }: Props) {
  const [draft, setDraft] = useKeptState<Draft | undefined>('guide-section', undefined);
  const [status, setStatus] = useState<'saving' | 'saved'>();
  const { stamp, title, typed } = draft ?? section;
  const edit = (changes: Partial<Draft>) => setDraft({ stamp, title, typed, ...changes });
  const { fileTitle } = section;

  async function save() {
    setStatus('saving');
    const result = await change({ ...section.place, stamp, change: { type: 'save', title, typed } }).finally(
      () => setStatus(undefined),
    );
    if (result.ok) {
      setDraft(undefined);
      setStatus('saved');
    }
    return result;
  }

  return (
    <Form action={save} aria-label="Section">
      {stamp !== section.stamp && status !== 'saving' && (
        <Caution label="Changed meanwhile">
          <p>This section has changed while you were typing. Your text is still below, and is not saved.</p>
          <Version label={`As it is now, on “${section.title}”`} typed={section.typed} />
          <div className="flex flex-wrap gap-2">
            <Button look="tool" onClick={() => edit({ stamp: section.stamp })}>
              Go on with mine
            </Button>
            <Button look="tool" onClick={() => setDraft(undefined)}>
              Drop mine
            </Button>
          </div>
        </Caution>
      )}
      <SectionFields
        title={title}
        typed={typed}
        onChange={(typed) => edit({ typed })}
        readOnly={!canChange || status === 'saving'}
        pageField={
          <TextField
            label="Page title"
            hint={`It names every section of this page.${fileTitle && fileTitle !== title ? ` The file has “${fileTitle}”.` : ''}`}
            dir="auto"
            required
            readOnly={!canChange || status === 'saving'}
            value={title}
            onChange={({ target }) => edit({ title: target.value })}
          />
        }
      >
        {canChange && (
          <Button type="submit" look="solid">
            Save
          </Button>
        )}
        <p role="status" className="text-sm text-muted">
          {!canChange
            ? 'Only an admin can change the guide.'
            : draft
              ? 'Not saved yet.'
              : status === 'saved' && 'Saved.'}
        </p>
      </SectionFields>
    </Form>
  );
}
