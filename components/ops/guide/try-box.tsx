import Link from 'next/link';
import { type FormEvent, useState } from 'react';
import { LABEL } from '@/components/ops/page-parts';
import { Button } from '@/components/ui/button';
import { BOX } from '@/components/ui/form';
import { Markdown } from '@/components/ui/markdown';
import { Problem } from '@/components/ui/problem';
import { useAction } from '@/components/ui/use-action';
import type { SectionRow } from '@/lib/desk/guide/sections';
import type { Trial, TrialResult } from '@/lib/desk/guide/try-question';
import { nameOfSection } from '@/lib/guide/places';
import { type Action, CARD, LINK, sectionPath } from './frame';

export interface TryProps {
  workflow: string;
  /** A hosted model is what answers travelers. */
  isHosted: boolean;
  tryQuestion: Action<Trial, TrialResult>;
}

export function TryBox({ workflow, isHosted, tryQuestion }: TryProps) {
  const [result, setResult] = useState<TrialResult>();
  const { run, problem, isPending } = useAction(async (question: string) => {
    const tried = await tryQuestion({ workflow, question });
    setResult(tried.ok ? tried.value : undefined);
    return tried;
  });

  // The question stays in its box, to be reworded.
  function submit(event: FormEvent<HTMLFormElement>) {
    event.preventDefault();
    void run(String(new FormData(event.currentTarget).get('question')));
  }

  return (
    <form
      method="dialog"
      onSubmit={submit}
      aria-label="Trial"
      aria-busy={isPending}
      className={`${CARD} space-y-3 text-sm`}
    >
      <label htmlFor="trial" className="block font-medium">
        Try a question
      </label>
      <div className="flex gap-2">
        <input
          id="trial"
          name="question"
          required
          dir="auto"
          autoComplete="off"
          className={`${BOX} min-w-0 flex-1`}
        />
        <Button type="submit" look="tool">
          Try
        </Button>
      </div>
      <p className="text-xs text-muted">
        {isHosted
          ? 'This is the built-in model’s reply. Travelers are answered by a hosted model, which reads the same guide and may answer differently.'
          : 'The built-in model answers, as it does a traveler’s first message. Nothing is saved.'}
      </p>
      <Problem>{problem}</Problem>
      <div aria-live="polite" className="space-y-3 empty:-mt-3">
        {result && <Outcome workflow={workflow} {...result} />}
      </div>
    </form>
  );
}

function Outcome({ workflow, reply, given, suggested, isUnanswered }: TrialResult & { workflow: string }) {
  const listed = (label: string, rows: SectionRow[]) =>
    rows.length > 0 && (
      <div>
        <p className={LABEL}>{label}</p>
        <ul aria-label={label} className="space-y-1 pt-1">
          {rows.map((row) => (
            <li key={`${row.slug} ${row.key}`}>
              <Link href={sectionPath(workflow, row)} prefetch={false} className={LINK}>
                {nameOfSection(row)}
              </Link>
            </li>
          ))}
        </ul>
      </div>
    );
  return (
    <>
      {listed('Gives', given)}
      {listed('Suggests', suggested)}
      {given.length + suggested.length === 0 && (
        <p className="font-medium">
          {isUnanswered ? 'It finds no section.' : 'It doesn’t take that as a question for the guide.'}
        </p>
      )}
      <div className="rounded-lg bg-sand p-3">
        <Markdown>{reply}</Markdown>
      </div>
    </>
  );
}
