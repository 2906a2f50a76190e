import { showMoney } from '@/lib/core/base/money';
import { asMarkdown, listOf, midSentence } from '@/lib/core/base/prose';
import { type Catalogue, showPrice } from '@/lib/core/catalogues/catalogue';
import { wishesOf } from '@/lib/core/catalogues/choices';
import { rulesOut, shortfallsOf } from '@/lib/core/catalogues/search';
import { wordShortfalls } from '@/lib/core/catalogues/shortfall-words';
import type { CatalogueOption } from '@/lib/core/definition/catalogues';
import { answerOf, type Field } from '@/lib/core/definition/workflow';
import { runCompute } from '@/lib/core/derived/compute';
import { showDate } from '@/lib/core/forms/display';
import { linesOf } from '@/lib/core/views/quotes';
import type { Scene } from '@/lib/core/views/scene';
import { sentence } from '@/lib/language/reply/sentence';
import type { OptionsEnquiry } from './enquiry';
import { bullets, optionWords, type Told } from './option-words';
import { featureWords, showDays } from './tell-search';

/** "How much is it?", "does it have a pool?", "is it free on our dates?" */
export function tellOptions(scene: Scene, field: Field, catalogue: Catalogue, enquiry: OptionsEnquiry): Told {
  const { name } = optionWords(scene, field);
  const options = enquiry.ids.flatMap((id) => catalogue.options.get(id) ?? []);
  const own = wishesOf(field, scene.answers);
  const lines = options.map((option) => {
    const features = featuresOf(catalogue, option, enquiry);
    const facts = [...features.facts, ...factsOf(scene, field, catalogue, option, enquiry)];
    const verdict = facts.length === 1 && options.length === 1 ? features.verdict : '';
    return `${verdict}${name(option.id)} ${asMarkdown(listOf(facts))}.`;
  });
  // A card is an offer, so an option that can't be had gets none.
  const isOnOffer = options.some((option) => !shortfallsOf(catalogue, option, own).some(rulesOut));
  const exhibit = isOnOffer ? { field: field.address, options: options.map(({ id }) => id) } : undefined;
  return { text: lines.length > 1 ? bullets(lines) : lines.join(''), exhibit };
}

/** Each follows the option's name. */
function factsOf(
  scene: Scene,
  field: Field,
  catalogue: Catalogue,
  option: CatalogueOption,
  enquiry: OptionsEnquiry,
): string[] {
  const { asks, wishes: asked } = enquiry;
  const { price, capacity, closed = [], attributes = {} } = option;
  const own = wishesOf(field, scene.answers);
  const facts: string[] = [];

  if (asks.includes('price') || asked.budget) {
    const notes = Object.entries(catalogue.attributes).flatMap(([key, label]) =>
      typeof attributes[key] === 'string' ? `${midSentence(label)}: ${attributes[key]}` : [],
    );
    facts.push(
      price
        ? `is ${showPrice(catalogue, option)}${notes.length > 0 ? ` (${notes.join(', ')})` : ''}`
        : 'has no price listed',
    );
    if (asks.includes('price')) facts.push(...totalsWith(scene, field, option));
    if (asked.budget && price?.currency === asked.budget.currency)
      facts.push(`is ${price.amount > asked.budget.amount ? 'over' : 'within'} ${showMoney(asked.budget)}`);
  }
  if (asks.includes('capacity') || asked.people) {
    const people = asked.people ?? own.people;
    const verdict =
      people && capacity ? `, so it is ${capacity < people ? 'too small' : 'big enough'} for ${people}` : '';
    facts.push(capacity ? `${midSentence(catalogue.holds)} ${capacity}${verdict}` : 'has no size listed');
  }
  if (asks.includes('availability')) {
    const { from, until } = asked.from ? asked : own;
    const shortfalls = shortfallsOf(catalogue, option, { from, until });
    const ahead = closed.filter(({ to }) => to >= scene.today);
    const closures = ahead.map(
      (days) => `from ${showDate(days.from, scene.today)} to ${showDate(days.to, scene.today)}`,
    );
    if (shortfalls.length > 0) facts.push(...wordShortfalls(catalogue, { option, shortfalls }, scene.today));
    else if (from) facts.push(`is listed as available ${showDays(scene, { from, until })}`);
    else facts.push(`is listed as available${closures.length > 0 ? `, except ${listOf(closures)}` : ''}`);
  }
  return facts;
}

/** What the quotes that rest directly on a choice would come to with this option. */
function totalsWith({ workflow, answers }: Scene, field: Field, { id }: CatalogueOption): string[] {
  // The present choice has its own quote, whose price may be held.
  if (answerOf(answers, field.address) === id) return [];
  const supposed = { ...answers, [field.form]: { ...answers[field.form], [field.key]: id } };
  return [...workflow.fields.values()].flatMap((quote) => {
    if (quote.kind !== 'quote' || !quote.when(supposed)) return [];
    const { value, reads } = runCompute(workflow, quote, supposed);
    // Another derived value would still be that of the present choice.
    const isDirect =
      reads.includes(field.address) &&
      !reads.some((read) => read !== field.optionsFrom && workflow.fields.get(read)?.isReadOnly);
    const total = isDirect && linesOf(value)?.total;
    return total ? `would bring the ${midSentence(quote.label)} to ${total}` : [];
  });
}

/** A feature may be a thing or a quality, so it is “listed” rather than had. */
function featuresOf(catalogue: Catalogue, { features = [] }: CatalogueOption, { wishes }: OptionsEnquiry) {
  const wanted = (has: boolean) =>
    featureWords(
      catalogue,
      wishes.features?.filter((key = '') => features.includes(key) === has),
    );
  const [present, absent] = [wanted(true), wanted(false)];
  return {
    facts: [
      ...sentence(present, (list) => `lists ${list}`),
      ...sentence(absent, (list) => `doesn’t list ${list}`),
    ],
    verdict: absent.length > 0 ? 'No, ' : present.length > 0 ? 'Yes, ' : '',
  };
}
