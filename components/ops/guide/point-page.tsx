'use client';

import { useRouter } from 'next/navigation';
import { useState } from 'react';
import { hrefOf } from '@/components/ops/page-parts';
import { useFilters } from '@/components/ops/use-filters';
import { Button } from '@/components/ui/button';
import { Form, TextArea, TextField, type Values } from '@/components/ui/form';
import { refused } from '@/lib/core/base/refusal';
import type { GuideFrame } from '@/lib/desk/guide/frame';
import type { Pointing, QuestionGroup } from '@/lib/desk/guide/questions';
import type { SectionRow } from '@/lib/desk/guide/sections';
import { nameOfSection } from '@/lib/guide/places';
import { type Action, Frame, LIST, NOTE, PATHS, SUBHEAD } from './frame';
import { KEPT_FOR_GOOD } from './section-fields';

interface Props {
  frame: GuideFrame;
  group: QuestionGroup;
  q?: string;
  candidates: SectionRow[];
  point: Action<Pointing>;
}

const MOST_KEPT = 10;
export const wordingsToKeep = ({ wordings }: QuestionGroup) => wordings.slice(0, MOST_KEPT).join('\n');

const idOf = ({ slug, key }: SectionRow) => `${slug}/${key}`;

export function PointPage({ frame, group: latest, q = '', candidates, point }: Props) {
  const { workflow } = frame;
  const router = useRouter();
  // The page is drawn again as travelers ask, and only what this admin saw is settled.
  const [group] = useState(latest);
  const { form, box } = useFilters(PATHS.point, { q });

  async function submit({ section, questions = '' }: Values) {
    const chosen = candidates.find((row) => idOf(row) === section);
    if (!chosen) return refused('invalid-value', 'Choose the section that answers it.');
    return point({ workflow, slug: chosen.slug, key: chosen.key, questions, gaps: group.gaps });
  }

  return (
    <Frame frame={frame} tab="questions">
      <div className="max-w-3xl space-y-4">
        <h2 className={SUBHEAD}>Which section answers “{group.wordings[0]}”?</h2>
        <search>
          <form {...form}>
            <input type="hidden" name="workflow" value={workflow} />
            <input type="hidden" name="question" value={group.id} />
            <TextField
              ref={box}
              label="Find a section"
              type="search"
              name="q"
              defaultValue={q}
              placeholder="Words in it"
            />
          </form>
        </search>
        <Form action={submit} onDone={() => router.replace(hrefOf(PATHS.questions, { workflow }))}>
          {candidates.length === 0 ? (
            <p className={NOTE}>
              {q
                ? 'No section has all of those words.'
                : 'No section is like the question. Search for the one that answers it.'}
            </p>
          ) : (
            <fieldset aria-label="Section" className={`${LIST} min-w-0`}>
              {candidates.map((row) => (
                <label key={idOf(row)} className="flex cursor-pointer items-start gap-3 p-3">
                  <input
                    type="radio"
                    name="section"
                    value={idOf(row)}
                    className="mt-0.5 size-4 shrink-0 accent-lake"
                  />
                  <span dir="auto" className="min-w-0">
                    <span className="block font-medium">{nameOfSection(row)}</span>
                    <span className="line-clamp-2 text-muted">{row.excerpt}</span>
                  </span>
                </label>
              ))}
            </fieldset>
          )}
          <TextArea
            label="Wording to keep with the section"
            hint={`One question a line. ${KEPT_FOR_GOOD}`}
            name="questions"
            rows={3}
            required
            defaultValue={wordingsToKeep(group)}
          />
          <Button type="submit" look="solid">
            This section answers it
          </Button>
        </Form>
      </div>
    </Frame>
  );
}
