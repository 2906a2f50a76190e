import { ArrowRight, Check, Hourglass, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { Problem } from '@/components/ui/problem';
import type { FieldRow, Panels, StepRow } from '@/lib/core/views/panels';
import { Detail, Group, Panel, Row } from './panel';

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

export function AnswerRow({
  field,
  label,
  status,
  shown,
  why,
  required,
  isAsked,
  inferred,
  isPrepared,
  isRemembered,
  notes,
}: FieldRow) {
  const absent = isAsked ? 'Asking now' : required ? 'Add' : 'Optional';
  const look =
    status === 'invalid'
      ? 'line-through'
      : shown
        ? `font-medium ${inferred ? 'italic text-amber' : ''}`
        : isAsked
          ? 'text-xs font-medium text-lake'
          : 'text-xs text-muted';
  return (
    <Row subject={{ field }} shows={shown ? `${status} ${shown} ${why}` : ''}>
      <span className="text-muted">{label}</span>
      <span className={`ml-auto text-right ${look}`}>{shown ?? absent}</span>
      {why && <Detail>{status === 'held' ? `Held: ${why}` : why}</Detail>}
      {isPrepared && !why && (
        <Detail>{isRemembered ? 'Remembered from an earlier visit' : 'Filled in from a fact'}</Detail>
      )}
      {notes?.map((note) => (
        <Detail key={note}>Please note: {note}</Detail>
      ))}
      {inferred && <Detail>Inferred from your words. Please check it.</Detail>}
    </Row>
  );
}
