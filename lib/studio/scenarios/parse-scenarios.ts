import { isMap, isNode, LineCounter, parseDocument } from 'yaml';
import type { z } from 'zod';
import type { Result } from '@/lib/core/base/refusal';
import { ok, refused } from '@/lib/core/base/refusal';
import type { Workflow } from '@/lib/core/definition/workflow';
import { unknownNames } from './names';
import type { Scenario } from './scenario-file';
import { scenario, scenarioFile, step } from './scenario-file';

/** A refusal gives the line of each mistake. A misspelt check is a mistake, not a pass. */
export function parseScenarios(
  name: string,
  source: string,
  workflows: readonly Workflow[],
  open: Scenario['open'] = async () => undefined,
): Result<Scenario[]> {
  const lineCounter = new LineCounter();
  const document = parseDocument(source, { lineCounter, prettyErrors: false });
  const at = (offset = 0) => `${name}:${lineCounter.linePos(offset).line}`;
  function placeOf(...keys: PropertyKey[]): string {
    const parent = document.getIn(keys.slice(0, -1), true);
    const node = isMap(parent)
      ? parent.items.find(({ key }) => String(key) === keys.at(-1))?.key
      : document.getIn(keys, true);
    return isNode(node) ? at(node.range?.[0]) : keys.length > 0 ? placeOf(...keys.slice(0, -1)) : at();
  }
  const refuse = (mistakes: string[]) => refused('invalid-value', mistakes.join('\n'));
  if (document.errors.length > 0)
    return refuse(document.errors.slice(0, 1).map(({ pos, message }) => `${at(pos[0])}: ${message}.`));

  const parsed = scenarioFile.safeParse(document.toJS(), { reportInput: true });
  if (!parsed.success) return refuse(parsed.error.issues.flatMap((issue) => describeIssue(issue, placeOf)));
  const { workflow: id, now, scenarios } = parsed.data;
  const workflow = workflows.find((each) => each.id === id);
  if (!workflow)
    return refuse([
      `${placeOf('workflow')}: There is no workflow "${id}". There is: ${workflows.map((each) => each.id).join(', ')}.`,
    ]);

  const read = scenarios.map((each, index) => ({
    workflow: id,
    now,
    ...each,
    open,
    placeOf: (...keys: PropertyKey[]) => placeOf('scenarios', index, ...keys),
  }));
  const unknown = read.flatMap((each) => [...unknownNames(each, workflow)]);
  if (unknown.length > 0) return refuse(unknown);
  return ok(read);
}

function describeIssue(issue: z.core.$ZodIssue, placeOf: Scenario['placeOf']): string[] {
  const { path } = issue;
  if (issue.code === 'unrecognized_keys') {
    const known = Object.keys(([scenarioFile, scenario, step][path.length / 2] ?? step).shape).join(', ');
    return issue.keys.map((key) => `${placeOf(...path, key)}: "${key}" is not one of ${known}.`);
  }
  const key = path.findLast((each) => typeof each === 'string') ?? 'The file';
  const isMissing = issue.input === undefined && issue.code !== 'custom';
  return [`${placeOf(...path)}: ${isMissing ? `"${key}" is missing` : `${key}: ${issue.message}`}.`];
}
