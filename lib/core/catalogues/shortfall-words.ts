import { showMoney } from '@/lib/core/base/money';
import { listOf, midSentence } from '@/lib/core/base/prose';
import { showDate } from '@/lib/core/forms/display';
import type { Catalogue } from './catalogue';
import type { Match } from './search';

/** What an option doesn't meet, each as it would follow its name: "is over the budget of KES 8,000". */
export function wordShortfalls(catalogue: Catalogue, { option, shortfalls }: Match, today: string): string[] {
  const lacking = shortfalls.flatMap((each) => {
    const feature = each.is === 'lacking' && catalogue.features.get(each.feature);
    return feature ? (feature.phrase ?? midSentence(feature.label)) : [];
  });
  const others = shortfalls.flatMap((each) => {
    switch (each.is) {
      case 'closed': {
        const [from, to] = [showDate(each.from, today), showDate(each.to, today)];
        return from === to ? `isn’t available on ${from}` : `isn’t available from ${from} to ${to}`;
      }
      case 'small':
        return `${midSentence(catalogue.holds)} ${option.capacity}, not ${each.people}`;
      case 'dear':
        return `is over the budget of ${showMoney(each.budget)}`;
      case 'dear-for-all':
        return `goes over the budget of ${showMoney(each.budget)} for all ${each.people} of you`;
      case 'incomparable':
        return `${option.price ? `is priced in ${option.price.currency}` : 'has no price'}, so it isn’t checked against ${showMoney(each.budget)}`;
      default:
        return [];
    }
  });
  return [...others, ...(lacking.length > 0 ? [`misses your wish for ${listOf(lacking)}`] : [])];
}
