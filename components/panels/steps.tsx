import { ArrowRight, Check, Hourglass, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { Problem } from '@/components/ui/problem';
import type { Panels, StepRow } from '@/lib/core/views/panels';
import { AnswerRow } from './answer-row';
import { Group, Panel } from './panel';

export function Steps({ steps }: Panels) {
  return (
    <Panel title="Form steps">
      {steps.map(({ key, title, status, fields, problem }) => (
        <Group
          key={key}
          title={title}
          note={<span className="flex items-center gap-1 [&>svg]:size-3!">{NOTES[status]}</span>}
        >
          {fields.map((field) => (
            <AnswerRow key={field.field} {...field} />
          ))}
          {problem && (
            <li className="px-2 py-1">
              <Problem>{problem}</Problem>
            </li>
          )}
        </Group>
      ))}
    </Panel>
  );
}

const NOTES: Record<StepRow['status'], ReactNode> = {
  complete: (
    <>
      <Check className="text-lake" /> Complete
    </>
  ),
  current: (
    <>
      <ArrowRight className="text-lake" /> Now
    </>
  ),
  waiting: (
    <>
      <Hourglass /> Comes later
    </>
  ),
  checking: (
    <>
      <Hourglass /> Being checked
    </>
  ),
  blocked: (
    <>
      <TriangleAlert className="text-danger" /> Needs a change
    </>
  ),
  open: null,
};
