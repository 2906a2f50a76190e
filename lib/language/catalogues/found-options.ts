import type { Answers } from '@/lib/core/definition/definition';
import { answerOf, type Workflow } from '@/lib/core/definition/workflow';

const recent = new WeakMap<Workflow, Map<string, Workflow>>();
const keys = new WeakMap<object, string>();
const MOST_KEPT = 16;

/**
 * A workflow whose fields have the options that a conversation's look-ups found. The same findings
 * give the same object, so its vocabulary is worked out once, however often the state is loaded.
 */
export function withFoundOptions(workflow: Workflow, answers: Answers): Workflow {
  const finding = [...workflow.fields.values()].flatMap((field) => {
    const found = field.optionsFrom && answerOf(answers, field.optionsFrom);
    if (!Array.isArray(found)) return [];
    keys.set(found, keys.get(found) ?? JSON.stringify(found));
    return { field, key: `${field.address}${keys.get(found)}` };
  });
  if (finding.length === 0) return workflow;

  const key = finding.map((each) => each.key).join();
  const kept = recent.get(workflow) ?? new Map<string, Workflow>();
  const known = kept.get(key);
  if (known) return known;
  const fields = new Map(workflow.fields);
  for (const { field } of finding)
    fields.set(field.address, { ...field, options: field.catalogueFor?.(answers).worded ?? field.options });
  const result = { ...workflow, fields };
  recent.set(workflow, new Map([...kept.set(key, result)].slice(-MOST_KEPT)));
  return result;
}
