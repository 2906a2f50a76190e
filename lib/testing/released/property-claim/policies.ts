import { addDays } from 'throughline/define';

/** Invented samples. A real insurer would ask its policy system here. */
const POLICIES: Record<string, { limit: number; excess: number }> = {
  HP1234567: { limit: 25_000, excess: 250 },
  HP7654321: { limit: 5000, excess: 100 },
};

export const policyOf = (number = '') => (Object.hasOwn(POLICIES, number) ? POLICIES[number] : undefined);

/** Evidence is due within a fortnight of the damage. */
export const evidenceDue = (day?: string) => day && addDays(day, 14);

export function coverProblem(
  number: string | undefined,
  estimate?: { amount: number; currency: string },
): string | undefined {
  const policy = policyOf(number);
  if (!policy) return `We can’t find the policy ${number}. Please check the number on your schedule.`;
  if (estimate?.currency !== 'GBP') return 'Please give the estimate in pounds.';
  if (estimate.amount <= policy.excess)
    return `That is within your excess of £${policy.excess}, so there would be nothing to pay out.`;
  if (estimate.amount > policy.limit)
    return `Your policy covers up to £${policy.limit.toLocaleString('en-GB')}. Please claim no more than that, or ask for a person.`;
}
