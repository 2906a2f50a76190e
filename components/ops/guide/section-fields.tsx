import { BookOpen } from 'lucide-react';
import type { ChangeEvent, ReactNode } from 'react';
import { ConciergeBubble } from '@/components/chat/bubbles';
import { LABEL } from '@/components/ops/page-parts';
import { TextArea, TextField } from '@/components/ui/form';
import { Markdown } from '@/components/ui/markdown';
import type { TypedSection } from '@/lib/desk/guide/typed';
import { CARD } from './frame';

export const KEPT_FOR_GOOD =
  'It stays in the guide and its history even if the traveler is erased, so take out anything personal.';

interface Props {
  title: string;
  typed: TypedSection;
  onChange: (typed: TypedSection) => void;
  readOnly?: boolean;
  /** Goes above the section's own fields. */
  pageField?: ReactNode;
  /** The buttons. */
  children: ReactNode;
}

/** A section's fields, beside its preview. */
export function SectionFields({ title, typed, onChange, readOnly, pageField, children }: Props) {
  const bound = (name: keyof TypedSection) => ({
    value: typed[name],
    readOnly,
    dir: 'auto',
    onChange: ({ target }: ChangeEvent<HTMLInputElement | HTMLTextAreaElement>) =>
      onChange({ ...typed, [name]: target.value }),
  });
  return (
    <div className="grid items-start gap-x-6 gap-y-4 lg:grid-cols-2">
      <div className="min-w-0 space-y-4">
        {pageField}
        <TextField label="Heading" required {...bound('heading')} />
        <TextArea
          label="Text"
          hint="Markdown: **bold**, *italics* and lists. It is given whole, so keep it to one subject."
          rows={5}
          required
          {...bound('text')}
        />
        <TextField
          label="Keywords"
          hint="Other words that people use for it. Travelers don’t see them."
          {...bound('keywords')}
        />
        <TextArea
          label="Questions it answers"
          hint="One a line. Travelers don’t see them."
          rows={2}
          {...bound('questions')}
        />
      </div>
      <section aria-label="Preview" className={`${CARD} min-w-0 space-y-3 lg:sticky lg:top-4 lg:mt-6`}>
        <p className={LABEL}>As a traveler sees it</p>
        <ConciergeBubble>
          <Markdown>{typed.text.trim() || '…'}</Markdown>
          <p className="inline-flex items-center gap-1 rounded-full bg-lake-soft px-2 py-0.5 text-xs font-medium text-lake">
            <BookOpen className="size-3.5!" /> Guide: {title.trim() || '…'}
          </p>
        </ConciergeBubble>
      </section>
      <div className="flex flex-wrap items-center gap-2 empty:hidden lg:col-span-2">{children}</div>
    </div>
  );
}

/** One version of a section, to be read beside another. */
export function Version({
  label,
  typed: { heading, text, keywords, questions },
}: {
  label?: string;
  typed: TypedSection;
}) {
  return (
    <div dir="auto" className="min-w-0 space-y-2 rounded-lg border border-line bg-card p-3 text-sm">
      {label && <p className={LABEL}>{label}</p>}
      <p className="font-medium">{heading}</p>
      <Markdown>{text}</Markdown>
      {keywords && <p className="text-xs text-muted">Keywords: {keywords}</p>}
      {questions && <p className="text-xs text-muted">Questions: {questions.replaceAll('\n', ' · ')}</p>}
    </div>
  );
}
