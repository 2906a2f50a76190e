'use client';

import { useRouter } from 'next/navigation';
import { type ReactNode, useState } from 'react';
import { hrefOf, Pager } from '@/components/ops/page-parts';
import { Button } from '@/components/ui/button';
import { Form, TextField, type Values } from '@/components/ui/form';
import { Markdown } from '@/components/ui/markdown';
import { counted } from '@/lib/core/base/prose';
import { refused } from '@/lib/core/base/refusal';
import type { UploadView } from '@/lib/desk/guide/drafts';
import type { GuideFrame } from '@/lib/desk/guide/frame';
import type { Mending, Publishing } from '@/lib/desk/guide/uploads';
import { ActionButton } from './action-button';
import { type Action, CARD, Frame, LIST, NOTE, PATHS, SUBHEAD } from './frame';
import { SectionFields } from './section-fields';

interface Props {
  frame: GuideFrame;
  upload: UploadView;
  mend: Action<Mending>;
  publish: Action<Publishing, string>;
}

type Draft = UploadView['sections'][number];

export function UploadPage({ frame, upload, mend, publish }: Props) {
  const { workflow } = frame;
  const { id, file, stamp, kept, dropped, old, sections, page, pages } = upload;
  const router = useRouter();
  const [title, setTitle] = useState(upload.title);
  /** The one section that is open, as this admin saw it and has changed it. */
  const [open, setOpen] = useState<Draft>();

  async function submit({ replaces }: Values) {
    if (open)
      return refused('invalid-value', `Save or cancel your changes to “${open.typed.heading}” first.`);
    const result = await publish({ workflow, upload: id, stamp, title, replaces: replaces || undefined });
    if (result.ok) router.replace(hrefOf(PATHS.sections, { workflow, slug: result.value }));
    return result;
  }
  const save = (draft: Omit<Mending, 'workflow' | 'upload'>) => mend({ workflow, upload: id, ...draft });

  return (
    <Frame frame={frame} tab="drafts">
      <div>
        <h2 className={SUBHEAD}>{file}</h2>
        <p className={NOTE}>
          Travelers see none of this yet. Mend or drop what was misread, and then publish the rest together.
          Pictures, the addresses behind links, and a question with no answer are not taken in.
        </p>
      </div>
      <Form action={submit} aria-label="Publish" className={`${CARD} max-w-3xl space-y-4`}>
        <TextField
          label="Page title"
          dir="auto"
          required
          value={title}
          onChange={({ target }) => setTitle(target.value)}
        />
        {old && (
          <fieldset className="space-y-2 text-sm">
            <legend className="font-medium">The page “{old.title}” came from a file of this name.</legend>
            <Choice value={old.slug}>
              Replace that page. Sections with the same heading get the new text and keep their questions
              {old.leaving > 0 && `, and ${counted(old.leaving, 'other')} will be retired`}.
            </Choice>
            <Choice value="">Keep it, and add this as another page.</Choice>
          </fieldset>
        )}
        <div className="flex flex-wrap items-center gap-3">
          <Button type="submit" look="solid">
            Publish {counted(kept, 'section')}
          </Button>
          {dropped > 0 && <p className="text-sm text-muted">{dropped} dropped</p>}
        </div>
      </Form>
      <ul aria-label="Draft sections" className={LIST}>
        {sections.map((section) => (
          <li key={section.place} aria-label={section.typed.heading} className="p-3">
            {open?.place === section.place ? (
              <Form action={() => save(open)} onDone={() => setOpen(undefined)}>
                <SectionFields
                  title={title}
                  typed={open.typed}
                  onChange={(typed) => setOpen({ ...open, typed })}
                >
                  <Button type="submit" look="solid">
                    Save
                  </Button>
                  <Button look="quiet" onClick={() => setOpen(undefined)}>
                    Cancel
                  </Button>
                </SectionFields>
              </Form>
            ) : (
              <Read section={section} onMend={open ? undefined : () => setOpen(section)} save={save} />
            )}
          </li>
        ))}
      </ul>
      <Pager
        page={page}
        pages={pages}
        hrefTo={(page) => hrefOf(PATHS.review, { workflow, upload: id, page })}
      />
    </Frame>
  );
}

function Choice({ value, children }: { value: string; children: ReactNode }) {
  return (
    <label className="flex items-start gap-2">
      <input
        type="radio"
        name="replaces"
        value={value}
        required
        className="mt-0.5 size-4 shrink-0 accent-lake"
      />
      <span>{children}</span>
    </label>
  );
}

function Read({
  section,
  onMend,
  save,
}: {
  section: Draft;
  onMend?: () => void;
  save: Action<Omit<Mending, 'workflow' | 'upload'>>;
}) {
  const { place, revision, isDropped, pageNumber, typed } = section;
  return (
    <div className="flex flex-wrap items-start justify-between gap-x-6 gap-y-2">
      <div dir="auto" className="min-w-0 max-w-3xl flex-1 basis-80 space-y-1">
        <h3 className={`text-base font-medium ${isDropped ? 'text-muted line-through' : ''}`}>
          {typed.heading}
        </h3>
        {!isDropped && <Markdown>{typed.text}</Markdown>}
        <p className="text-xs text-muted">{isDropped ? 'Dropped' : pageNumber && `Page ${pageNumber}`}</p>
      </div>
      <div className="flex flex-wrap items-center gap-2">
        {!isDropped && (
          <Button look="tool" disabled={!onMend} className="disabled:opacity-50" onClick={onMend}>
            Mend
          </Button>
        )}
        <ActionButton act={() => save({ place, revision, isDropped: !isDropped })}>
          {isDropped ? 'Put back' : 'Drop'}
        </ActionButton>
      </div>
    </div>
  );
}
