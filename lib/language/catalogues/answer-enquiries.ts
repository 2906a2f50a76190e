import type { State } from '@/lib/core/state';
import type { Exhibit } from '@/lib/core/turns/events';
import type { Scene } from '@/lib/core/views/scene';
import type { Enquiry } from './enquiry';
import { pluralOf, type Told } from './option-words';
import { tellComparison } from './tell-comparison';
import { tellQuotes, tellValue, whyNoValue } from './tell-derived';
import { tellOptions } from './tell-options';
import { tellSearch } from './tell-search';

/** The answers, as the state stands after the message's own writes, and the cards that go with them. It `standsIn` where it answers what the guide could not. */
export function answerEnquiries(
  scene: Scene,
  before: State,
  enquiries: readonly Enquiry[],
  hasGuideAnswered: boolean,
) {
  const isOfTaste = (enquiry: Enquiry) => enquiry.about === 'search' && enquiry.isOfTaste;
  const open = enquiries.filter((enquiry) => !(hasGuideAnswered && isOfTaste(enquiry)));
  const told = open.flatMap((enquiry) => answer(scene, before, enquiry));
  // "The first one" has to mean one thing, so a field has one exhibit: its last.
  const byField = new Map(
    told.flatMap(({ exhibit }) => (exhibit ? [[exhibit.field, exhibit] as const] : [])),
  );
  const exhibits: Exhibit[] | undefined = byField.size > 0 ? [...byField.values()] : undefined;
  return { texts: [...new Set(told.map(({ text }) => text))], exhibits, standsIn: open.some(isOfTaste) };
}

function answer(scene: Scene, before: State, enquiry: Enquiry): Told | Told[] {
  if (enquiry.about === 'quote') return tellQuotes(scene, enquiry.isSupposed);
  const field = scene.workflow.fields.get(enquiry.field);
  if (!field) return [];
  if (enquiry.about === 'value') return { text: tellValue(scene, field, enquiry.part) };

  const catalogue = field.catalogueFor?.(scene.answers);
  if (!catalogue) return [];
  const nouns = pluralOf(catalogue.noun);
  const source = scene.workflow.fields.get(field.optionsFrom ?? '');
  if (source && scene.state.answers[source.address]?.status !== 'filled')
    return { text: whyNoValue(scene, source, `the ${nouns}`) };
  if (catalogue.options.size === 0) return { text: `I have no ${nouns} to offer.` };

  switch (enquiry.about) {
    case 'which':
      return { text: `Which ${nouns} shall I compare? Name two or more, or say “show me all”.` };
    case 'search':
      return tellSearch(scene, field, catalogue, enquiry);
    case 'comparison':
      return tellComparison(scene, field, catalogue, enquiry.ids, enquiry.order);
    case 'options': {
      const told = tellOptions(scene, field, catalogue, enquiry);
      // A question about one of several leaves them all on show, so that "the second one" still holds.
      const { answering } = before.turns[0] ?? {};
      const earlier = answering?.exhibits?.find((each) => each.field === field.address);
      const shown = earlier?.options ?? (answering?.field === field.address ? answering.options : undefined);
      return enquiry.ids.every((id) => shown?.includes(id)) ? { ...told, exhibit: earlier } : told;
    }
  }
}
