import type { ToolSet } from 'ai';
import { z } from 'zod';
import type { Turn } from '@/lib/agent/turn/turn';
import type { Catalogue } from '@/lib/core/catalogues/catalogue';
import { ORDERS } from '@/lib/core/catalogues/search';
import type { Field } from '@/lib/core/definition/workflow';
import type { Exhibit } from '@/lib/core/turns/events';
import { MOST_COMPARED, optionCard, searchOptions } from '@/lib/core/views/options';
import type { Scene } from '@/lib/core/views/scene';
import { portableTool } from './portable-tool';

const MOST_FOUND = 10;

const optionsInput = z.object({
  field: z.string().describe('The key of a catalogue field'),
  named: z
    .array(z.string())
    .optional()
    .describe(`Ids or names of up to ${MOST_COMPARED} options, to describe or compare just those`),
  order: z.enum(ORDERS).optional().describe('Best fit first, if left out'),
  budget: z.number().optional().describe('The highest price, in the catalogue’s currency'),
  people: z.number().optional().describe('How many it has to take'),
  features: z.array(z.string()).optional().describe('Those that it has to have'),
  cheaperThan: z.string().optional().describe('The id of an option'),
  afresh: z
    .boolean()
    .optional()
    .describe('Leaves out the budget and wishes that they have given, for a question about all there is'),
  most: z.number().optional().describe(`How many to give: 3 unless they ask, and at most ${MOST_FOUND}`),
});

type Input = z.infer<typeof optionsInput>;

/** The product filters and ranks, so that a model has only to word it. */
export function optionsTool({ writer, asides }: Turn, inOrder: <T>(job: () => T) => Promise<T>): ToolSet {
  const fields = [...writer.known.scene.workflow.fields.values()].filter(({ catalogueFor }) => catalogueFor);
  if (fields.length === 0) return {};
  const consult = (input: Input): object => {
    const { scene } = writer.known;
    const field = fields.length === 1 ? fields[0] : fields.find(({ address }) => address === input.field);
    const catalogue = field?.catalogueFor?.(scene.answers);
    if (!field || !catalogue)
      return {
        error: `"${input.field}" has no catalogue.`,
        alternatives: fields.map(({ address }) => address),
      };
    if (catalogue.options.size === 0) return { error: 'It has no options yet. See <worked_out>.' };

    const { exhibit, ...rest } = input.named?.length
      ? findNamed(field, catalogue, input.named)
      : search(scene, field, catalogue, input);
    if (exhibit.options.length > 0) asides.exhibits.push(exhibit);
    const options = exhibit.options.flatMap((id) => {
      const { label, description, details, unmet } = optionCard(scene, field, id, exhibit.wishes) ?? {};
      return { id, label, description, details, unmet };
    });
    return { options, ...rest };
  };
  return {
    options: portableTool({
      description:
        'Finds, ranks or compares the options of a catalogue, held against the dates, party and wishes that are saved. It saves nothing. If none meets everything, it gives the closest.',
      input: optionsInput,
      execute: (input) => inOrder(() => consult(input)),
    }),
  };
}

type Finding = { exhibit: Exhibit & { options: string[] } } & Record<string, unknown>;

const plain = (text: string) => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');

/** The keys that a name is, or else those whose labels it is a part of. */
function keysNamed(among: ReadonlyMap<string, { label: string }>, name: string): string[] {
  const [all, wanted] = [[...among], plain(name)];
  const exact = all.filter(([key, { label }]) => plain(key) === wanted || plain(label) === wanted);
  const found =
    exact.length > 0 ? exact : all.filter(([, { label }]) => wanted && plain(label).includes(wanted));
  return found.map(([key]) => key);
}

function findNamed({ address }: Field, { options }: Catalogue, names: string[]): Finding {
  const found = names.map((name) => keysNamed(options, name));
  const ids = [...new Set(found.flat())];
  const shown = ids.slice(0, MOST_COMPARED);
  return {
    exhibit: {
      field: address,
      options: shown,
      ...(names.length > 1 && shown.length > 1 && { isComparison: true }),
    },
    notFound: names.filter((_, index) => found[index]?.length === 0),
    leftOut: ids.length - shown.length,
  };
}

function search(scene: Scene, field: Field, catalogue: Catalogue, input: Input): Finding {
  const { order, people, afresh, features: asked = [], most = 3 } = input;
  const features = asked.map((name) => keysNamed(catalogue.features, name)[0]);
  const unknown = asked.filter((_, index) => !features[index]);
  const currency = [...catalogue.options.values()].find(({ price }) => price)?.price?.currency;
  const { ids, fitting, total, wishes } = searchOptions(
    scene,
    field,
    {
      order,
      people: people || undefined,
      features: features.filter(Boolean),
      budget: input.budget && currency ? { amount: input.budget, currency } : undefined,
      cheaperThan: keysNamed(catalogue.options, input.cheaperThan ?? '')[0],
      isAfresh: afresh,
    },
    Math.max(1, Math.min(most, MOST_FOUND)),
  );
  return {
    exhibit: { field: field.address, options: ids, wishes },
    meetEverything: fitting,
    inCatalogue: total,
    ...(ids.length === 0 && input.cheaperThan && { note: 'No option has a lower price than that one.' }),
    ...(unknown.length > 0 && {
      notChecked: unknown,
      featuresOnRecord: [...catalogue.features.keys()].slice(0, 100),
    }),
  };
}
