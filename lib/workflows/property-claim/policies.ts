import { addDays, sumOf, times } from 'throughline/define';

/** Invented samples. A real insurer would ask its policy system here. */
const POLICIES: Record<string, { limit: number; excess: number }> = {
  HP1234567: { limit: 25_000, excess: 250 },
  HP7654321: { limit: 5000, excess: 100 },
};

export const policyOf = (number = '') => (Object.hasOwn(POLICIES, number) ? POLICIES[number] : undefined);

type Money = { amount: number; currency: string };
const pounds = (amount: number) => ({ amount, currency: 'GBP' });

export async function termsOf(number?: string) {
  const policy = policyOf(number);
  return policy && { limit: pounds(policy.limit), excess: pounds(policy.excess) };
}

/** Undefined where the excess takes it all. */
export function payoutOf(estimate: Money, { limit, excess }: Record<'limit' | 'excess', Money>) {
  const payout = sumOf([estimate.amount > limit.amount ? limit : estimate, times(excess, -1)]);
  return payout && payout.amount > 0 && estimate.currency === limit.currency ? payout : undefined;
}

/** Evidence is due within a fortnight of the damage. */
export const evidenceDue = (day?: string) => day && addDays(day, 14);

export function coverProblem(number: string | undefined, estimate?: Money): string | undefined {
  const policy = policyOf(number);
  if (!policy) return `We can’t find the policy ${number}. Please check the number on your schedule.`;
  if (estimate?.currency !== 'GBP') return 'Please give the estimate in pounds.';
  if (estimate.amount <= policy.excess)
    return `That is within your excess of £${policy.excess}, so there would be nothing to pay out.`;
  if (estimate.amount > policy.limit)
    return `Your policy covers up to £${policy.limit.toLocaleString('en-GB')}. Please claim no more than that, or ask for a person.`;
}
