'use client';

import { useRouter } from 'next/navigation';
import { useState } from 'react';
import { Button } from '@/components/ui/button';
import { Form, TextField } from '@/components/ui/form';
import { useKeptState } from '@/components/ui/use-kept';
import type { NewSection } from '@/lib/desk/guide/add-section';
import type { AnswerDraft } from '@/lib/desk/guide/answers';
import type { GuideFrame } from '@/lib/desk/guide/frame';
import type { QuestionGroup } from '@/lib/desk/guide/questions';
import { type Action, Caution, Frame, SUBHEAD, sectionPath } from './frame';
import { wordingsToKeep } from './point-page';
import { KEPT_FOR_GOOD, SectionFields } from './section-fields';

interface Props {
  frame: GuideFrame;
  titles: string[];
  title?: string;
  /** What it is written from, if anything. */
  group?: QuestionGroup;
  answer?: AnswerDraft;
  add: Action<NewSection, { slug: string; key: string }>;
}

export function NewSectionPage({ frame, titles, add, ...given }: Props) {
  const { workflow } = frame;
  const router = useRouter();
  // The page is drawn again as others work, and only what this admin saw is settled.
  const [{ group, answer }] = useState(given);
  const [draft, setDraft] = useKeptState('guide-new-section', {
    title: given.title ?? '',
    typed: {
      heading: '',
      text: '',
      keywords: '',
      ...answer?.typed,
      questions: group ? wordingsToKeep(group) : '',
    },
  });

  async function publish() {
    const result = await add({ workflow, ...draft, gaps: group?.gaps, answer: answer?.id });
    if (result.ok) router.replace(sectionPath(workflow, result.value));
    return result;
  }

  return (
    <Frame frame={frame} tab={answer ? 'drafts' : group ? 'questions' : 'sections'}>
      <h2 className={SUBHEAD}>{group ? `A section that answers “${group.wordings[0]}”` : 'A new section'}</h2>
      {(group || answer) && (
        <Caution label="From a conversation">
          <p>Some of this wording is from a conversation. {KEPT_FOR_GOOD}</p>
        </Caution>
      )}
      <Form action={publish} aria-label="Section">
        <SectionFields
          {...draft}
          onChange={(typed) => setDraft({ ...draft, typed })}
          pageField={
            <TextField
              label="Page title"
              hint="Choose one of the guide’s pages, or name a new one."
              list="titles"
              dir="auto"
              required
              value={draft.title}
              onChange={({ target }) => setDraft({ ...draft, title: target.value })}
            />
          }
        >
          <Button type="submit" look="solid">
            Publish
          </Button>
          <p className="text-sm text-muted">Travelers get it at once.</p>
        </SectionFields>
        <datalist id="titles">
          {[...new Set(titles)].map((title) => (
            <option key={title} value={title} />
          ))}
        </datalist>
      </Form>
    </Frame>
  );
}
