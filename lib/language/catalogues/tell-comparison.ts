import { asMarkdown, capitalise, listOf, midSentence } from '@/lib/core/base/prose';
import type { Catalogue } from '@/lib/core/catalogues/catalogue';
import type { Order } from '@/lib/core/catalogues/search';
import type { Field } from '@/lib/core/definition/workflow';
import { compareOptions, MOST_COMPARED } from '@/lib/core/views/options';
import type { Scene } from '@/lib/core/views/scene';
import { bullets, optionWords, type Told } from './option-words';
import { isByPrice, leadersOf } from './orders';
import { DEGREES } from './tell-search';

/** Each option with its price and what sets it apart, after a verdict if one was asked for. */
export function tellComparison(
  scene: Scene,
  field: Field,
  catalogue: Catalogue,
  all: string[],
  order?: Order,
): Told {
  const ids = all.slice(0, MOST_COMPARED);
  const { name, priced, caveat } = optionWords(scene, field, { hasSize: true });
  const labels = [
    ...catalogue.features.values(),
    ...Object.values(catalogue.attributes).map((label) => ({ label })),
  ];
  const rows = compareOptions(scene, field, ids).rows.filter(
    (row) => row.differs && labels.some(({ label }) => capitalise(label) === row.label),
  );
  const lines = ids.map((id, index) => {
    const own = rows.flatMap(({ label, cells: { [index]: cell = '–' } }) =>
      cell === 'Yes'
        ? midSentence(label)
        : cell === 'No' || cell === '–'
          ? []
          : `${midSentence(label)} ${cell}`,
    );
    return `${priced(id)}${own.length > 0 ? `: ${asMarkdown(own.join('; '))}` : ''}.${caveat(id)}`;
  });
  const leaders = order ? leadersOf(catalogue, all, order) : [];
  const verdict =
    order &&
    leaders.length > 0 &&
    (leaders.length === all.length
      ? `They are the same ${isByPrice(order) ? 'price' : 'size'}.`
      : `${listOf(leaders.map(name))} ${leaders.length > 1 ? 'are' : 'is'} ${all.length > 2 ? `the ${DEGREES[order].most}` : DEGREES[order].more}.`);
  const cut =
    all.length > ids.length &&
    `I can compare ${MOST_COMPARED} at a time, so here are the first ${MOST_COMPARED}.`;
  return {
    text: `${[verdict, cut].filter(Boolean).join(' ') || 'Here is how they differ:'}\n\n${bullets(lines)}`,
    exhibit: { field: field.address, options: ids, isComparison: true },
  };
}
