import { type Field, isList, type Workflow } from '@/lib/core/definition/workflow';
import { contactFields } from '@/lib/core/forms/contact';
import type { Operation } from '@/lib/core/operations';
import type { Scene } from '@/lib/core/views/scene';
import { parseValue } from '@/lib/language/parse-value';

/** What the start dialog asks for: those of the contact details and the summary that one box can take. */
export function openingFields(workflow: Workflow): Field[] {
  const summary = workflow.summary.map((address) => workflow.fields.get(address));
  return [...new Set([...Object.values(contactFields(workflow)), ...summary])].flatMap((field) =>
    field &&
    field.options.size === 0 &&
    !field.catalogueFor &&
    !field.isReadOnly &&
    !field.sensitive &&
    !isList(field)
      ? field
      : [],
  );
}

/** The answers in what an operator typed during a call. A range in one date's box answers the date after it too. */
export function openingAnswers(scene: Scene, typed: Record<string, string>): Operation[] {
  const { fields } = scene.workflow;
  return [...fields.values()].flatMap((field): Operation[] => {
    const start = fields.get(field.after ?? '');
    const text = typed[field.address] || typed[start?.address ?? ''];
    if (!text) return [];
    const value = parseValue(field, text, scene);
    const isStartOnly = !typed[field.address] && start && value === parseValue(start, text, scene);
    return isStartOnly ? [] : [{ type: 'answer', field: field.address, value }];
  });
}
