import type { z } from 'zod';
import type { Json } from '@/lib/core/base/json';
import { counted, listOf, midSentence } from '@/lib/core/base/prose';
import { ok, type Result, refused } from '@/lib/core/base/refusal';
import type { Answers } from '@/lib/core/definition/definition';
import type { Takes } from '@/lib/core/definition/field-kind';
import type { Field, Workflow } from '@/lib/core/definition/workflow';
import { describeTakes } from '@/lib/core/files/files';
import { WITHHELD, wholeValueOf } from '@/lib/core/guests/withheld';
import { attachVault, holdsSeal, isSeal } from '@/lib/core/sensitive/seals';
import type { State } from '@/lib/core/state';

export function noAnswers(workflow: Workflow): Answers {
  return Object.fromEntries([...workflow.forms.keys()].map((form) => [form, {}]));
}

/** The answers that count. Conditions, rules and completion see these and nothing else. */
export function filledAnswers(workflow: Workflow, state: State): Answers {
  const answers = noAnswers(workflow);
  for (const field of workflow.fields.values()) {
    const answer = state.answers[field.address];
    if (answer?.status === 'filled') setAnswer(answers, field, wholeValueOf(answer));
  }
  return attachVault(answers, state.vault);
}

/** For a workflow's code whose output a model reads: it lacks the answers that are sensitive, or withheld from a guest. */
export function readableAnswers(workflow: Workflow, state: State): Answers {
  const answers = noAnswers(workflow);
  for (const field of workflow.fields.values()) {
    const answer = state.answers[field.address];
    if (answer?.status === 'filled' && answer.value !== WITHHELD && !isSeal(answer.value))
      setAnswer(answers, field, wholeValueOf(answer));
  }
  return answers;
}

export function setAnswer(answers: Answers, field: Field, value: Json | undefined): void {
  const form = answers[field.form] ?? {};
  if (value === undefined) delete form[field.key];
  else form[field.key] = value;
}

export function isUnderWay(state: State, form: string): boolean {
  return state.forms[form] === 'open' || state.forms[form] === 'complete';
}

/** Runs a field's schema. A message written into the schema wins over the ones worded here. */
export function validate(field: Field, value: Json): Result<Json> {
  // What it stands for is judged as it is recorded, and at each reconcile.
  if (isSeal(value) && (field.sensitive || field.lookUp)) return ok(value);
  if (JSON.stringify(value).includes(WITHHELD) || holdsSeal(value))
    return refused(
      'invalid-value',
      `${holdsSeal(value) ? 'That' : `“${WITHHELD}”`} only stands for an answer that is hidden. Please give the whole answer.`,
    );
  const parsed = field.parse(value, { error: (issue) => describeIssue(field, issue) });
  if (parsed.success) return ok(parsed.data);
  const alternatives = isFew(field) ? field.options.keys() : undefined;
  return refused('invalid-value', parsed.error.issues[0]?.message ?? 'That is not valid.', alternatives);
}

/** Its options can all be named in a sentence or a prompt. */
export const isFew = ({ options, catalogueFor }: Field) =>
  options.size > 0 && (!catalogueFor || options.size <= 12);

const EXPECTED: Partial<Record<Field['kind'], string>> = {
  date: 'a real date',
  time: 'a time of day, such as 14:30',
  duration: 'a length of time',
  number: 'a number',
  headcount: 'a whole number of people',
  money: 'an amount with its currency',
  boolean: 'yes or no',
  email: 'an address such as name@example.com',
  phone: 'a complete number, with its country code if it is from abroad',
};

function describeIssue(field: Field, issue: z.core.$ZodRawIssue): string {
  const subject = `The ${midSentence(field.label)}`;
  if (field.takes) return describeFileIssue(midSentence(field.label), field.takes, issue);
  if (issue.code === 'too_big' || issue.code === 'too_small') {
    const unit = issue.origin === 'string' ? ' characters' : issue.origin === 'array' ? ' entries' : '';
    if (issue.code === 'too_big') {
      return `${subject} ${issue.inclusive ? 'can be at most' : 'has to be under'} ${issue.maximum}${unit}.`;
    }
    if (unit && issue.minimum === 1) return `${subject} can't be empty.`;
    return `${subject} has to be ${issue.inclusive ? 'at least' : 'over'} ${issue.minimum}${unit}.`;
  }
  if (issue.code === 'invalid_type' && issue.expected === 'int' && field.kind !== 'headcount')
    return `${subject} has to be a whole number.`;
  const labels = [...(isFew(field) ? field.options.values() : [])].map((option) => `“${option.label}”`);
  const expected = EXPECTED[field.kind] ?? listOf(labels, 'or');
  return expected
    ? `${subject} has to be ${expected}.`
    : `That doesn't look like a valid ${midSentence(field.label)}.`;
}

function describeFileIssue(label: string, takes: Takes, issue: z.core.$ZodRawIssue): string {
  if (issue.code === 'too_big' && issue.origin === 'array')
    return `The ${label} can have at most ${counted(Number(issue.maximum), 'file')}.`;
  if (issue.code === 'too_small' && issue.origin === 'array')
    return `The ${label} must have at least ${counted(Number(issue.minimum), 'file')}.`;
  if (Array.isArray(issue.input)) return `The ${label} is one file. Please choose one.`;
  return `For the ${label}, please attach ${describeTakes(takes)}.`;
}
