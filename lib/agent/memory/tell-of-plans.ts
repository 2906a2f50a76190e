import { listOf, midSentence } from '@/lib/core/base/prose';
import { answerOf, type Field } from '@/lib/core/definition/workflow';
import { showDate } from '@/lib/core/forms/display';
import { REDACTED } from '@/lib/core/memory/redact';
import type { Scene } from '@/lib/core/views/scene';
import type { Which } from '@/lib/language/language';
import type { Plan } from '@/lib/memory/plans';

const MOST_TOLD = 3;

/** The built-in model's answer to a question about a traveler's plans. What is still ahead is never told as the past. */
export function tellOfPlans(
  scene: Scene,
  plans: readonly Plan[],
  { fields, which = {} }: { fields: Field[]; which?: Which },
): string[] {
  const { workflow, today } = scene;
  const isNamed = Boolean(which.month || which.year || which.options?.length);
  const matching = plans.filter((plan) => isMeant(plan, which));
  const telling = matching.filter((plan) => fields.some((field) => shownIn(plan, field) !== undefined));
  const candidates =
    telling.length > 0 ? telling : matching.filter(({ isUnfinished }) => isNamed || !isUnfinished);
  const isAhead = ({ from }: Plan) => from !== undefined && from > today;
  const past = withoutDrafts(candidates.filter((plan) => !isAhead(plan)));
  const ahead = withoutDrafts(candidates.filter(isAhead));

  const planned = (plan: Plan) =>
    tell(scene, plan, fields, `For the ${workflow.noun} planned for ${showDate(plan.from ?? '', '')}`, 'is');
  const happened = (lead: string) => (plan: Plan) =>
    tell(scene, plan, fields, plan.from ? `${lead} (${showDate(plan.from, '')})` : lead, 'was');
  if (isNamed) {
    const [before, after] = [past.toReversed().map(happened('That time')), ahead.map(planned)];
    const told = which.place === 'next' && after.length > 0 ? after : before.length > 0 ? before : after;
    return told.length > 0
      ? told.slice(0, MOST_TOLD)
      : [`I have no record of a ${workflow.noun} that fits that.`];
  }
  if (which.place === 'next')
    return ahead[0]
      ? [planned(ahead[0])]
      : [`I have no other ${workflow.noun} of yours that is still ahead.`];
  if (past.length === 0)
    return ahead[0]
      ? [`I have no ${workflow.noun} of yours that has begun yet.`, ...ahead.slice(0, MOST_TOLD).map(planned)]
      : [];
  if (which.place === 'first') return past.slice(0, 1).map(happened('The first time'));
  if (which.place === 'before last') return past.slice(-2, -1).map(happened('The time before last'));
  return past.slice(-1).map(happened('Last time'));
}

/** Leaves out an unfinished plan where a finished one has its date, or it has none. */
function withoutDrafts(plans: Plan[]): Plan[] {
  const finished = plans.filter(({ isUnfinished }) => !isUnfinished);
  return plans.filter(
    (plan) =>
      !plan.isUnfinished ||
      (plan.from ? !finished.some(({ from }) => from === plan.from) : finished.length === 0),
  );
}

function isMeant({ from, to, answers }: Plan, { month, year, options = [] }: Which): boolean {
  const isThen = (day?: string) =>
    (!month || Number(day?.slice(5, 7)) === month) && (!year || Number(day?.slice(0, 4)) === year);
  return [from, to].some(isThen) && options.every(({ field, value }) => answerOf(answers, field) === value);
}

const shownIn = ({ lines }: Plan, { label }: Field) =>
  lines.find((line) => line.startsWith(`${label}: `))?.slice(label.length + 2);

function tell({ workflow }: Scene, plan: Plan, fields: Field[], lead: string, verb: 'is' | 'was'): string {
  const answers = fields.flatMap((field) => {
    const [shown, label] = [shownIn(plan, field), midSentence(field.label)];
    if (shown === undefined) return [];
    if (shown.includes(REDACTED)) return `you had me forget the ${label}`;
    return field.kind === 'boolean' ? `it ${verb} “${shown}”` : `the ${label} ${verb} ${shown}`;
  });
  const title = plan.title.split(' · ').filter((part) => !part.includes(REDACTED));
  const missing = fields.map(({ label }) => `its ${midSentence(label)}`);
  return [
    `${lead}, ${answers.length > 0 ? listOf(answers) : `it ${verb}: ${title.join(' · ')}`}.`,
    answers.length === 0 && missing.length > 0 && `I have no record of ${listOf(missing)}.`,
    plan.isUnfinished && `That ${workflow.noun} still has open questions.`,
  ]
    .filter(Boolean)
    .join(' ');
}
