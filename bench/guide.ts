import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { parse } from 'yaml';
import { z } from 'zod';
import { defineWorkflow } from '@/lib/core/define';
import type { Workflow } from '@/lib/core/definition/workflow';
import { ofType } from '@/lib/core/events';
import { loadFolder } from '@/lib/engine/loading/load';
import { readGuide } from '@/lib/guide/pages';
import { english } from '@/lib/language/english';
import type { Passage } from '@/lib/store/store';
import { begin } from '@/lib/testing/begin';
import { rounded, spread } from './statistics';

const NAIVASHA = 'lib/workflows/naivasha';
const LARGE = 4000;

const questions = z.array(
  z.object({ ask: z.string(), after: z.string().optional(), sections: z.array(z.string()) }),
);
type Question = z.infer<typeof questions>[number];

const questionsIn = (file: string) => questions.parse(parse(readFileSync(file, 'utf8')));
const passagesIn = async (folder: string) => (await readGuide(folder)).flatMap(({ passages }) => passages);

/** A business whose intake has nothing to do with its guide. */
const enquiries = defineWorkflow({
  id: 'enquiries',
  version: 1,
  title: 'Enquiries',
  forms: { you: { title: 'You', fields: { email: { schema: z.email(), label: 'Email' } } } },
});

/** Each question is a whole turn of a new conversation, so a question that is taken for something else counts as missed. */
async function ask(workflow: Workflow, guide: Passage[], { ask, after, sections }: Question) {
  const chat = await begin(workflow);
  await chat.store.guide.index(workflow.id, guide);
  for (const text of [after ?? [], ask].flat()) await chat.say(text);
  const reply = ofType(await chat.store.log.read(chat.id), 'reply-sent').at(-1);
  const given = reply?.pages?.map(({ heading = '' }) => heading) ?? [];
  const suggested = reply?.guide?.suggested?.map(({ heading }) => heading) ?? [];
  const isRight = (heading: string) => sections.includes(heading);
  const outcome = given.some(isRight)
    ? 'given'
    : given.length > 0
      ? 'wrong'
      : suggested.some(isRight)
        ? 'offered'
        : 'none';
  return {
    outcome,
    sections,
    suggested,
    told: `${outcome}: ${after ?? ''} ${ask} [${sections}] → ${given.concat(suggested).join('; ') || reply?.text.slice(0, 60)}`,
  };
}

async function score(workflow: Workflow, guide: Passage[], file: string, showsSlips = false) {
  const results: Awaited<ReturnType<typeof ask>>[] = [];
  for (const question of questionsIn(file)) results.push(await ask(workflow, guide, question));
  const answerable = results.filter(({ sections }) => sections.length > 0);
  const others = results.filter(({ sections }) => sections.length === 0);
  const share = (among: typeof results, ...outcomes: string[]) => {
    const { length } = among.filter(({ outcome }) => outcomes.includes(outcome));
    return `${length}/${among.length} (${rounded((100 * length) / among.length, 0)}%)`;
  };
  const slips = results.filter(
    ({ outcome, sections }) => outcome === 'wrong' || (outcome === 'none' && sections.length > 0),
  );
  if (showsSlips) console.log(slips.map(({ told }) => told).join('\n'));
  return {
    given: share(answerable, 'given'),
    'given or offered': share(answerable, 'given', 'offered'),
    'beside the point': share(results, 'wrong'),
    'offers where none answers': `${others.filter(({ suggested }) => suggested.length > 0).length}/${others.length}`,
  };
}

/** The guide many times over, so that every word of a question is in hundreds of sections. */
function timeSearch(guide: Passage[], asked: Question[]) {
  const copies = Array.from({ length: Math.ceil(LARGE / guide.length) }, (_, copy) =>
    guide.map((passage) => ({ ...passage, slug: `${passage.slug}-${copy}` })),
  );
  const large = copies.flat().slice(0, LARGE);
  const [first = 0, ...times] = asked.map(({ ask }) => {
    const start = performance.now();
    english.searchGuide(large, ask);
    return performance.now() - start;
  });
  return { ...spread(times), 'the first, which builds the index, ms': rounded(first) };
}

/** The built-in model on the held-out questions or, with `--tuned`, on those that it was tuned on. */
export async function run(args: string[]): Promise<void> {
  const flag = { type: 'boolean' } as const;
  const { tuned, slips } = parseArgs({ args, options: { tuned: flag, slips: flag } }).values;
  const [folder, other] = tuned ? ['bench/guide/tuned', 'storage'] : ['bench/guide/held-out', 'vet'];
  const naivasha = (await loadFolder(resolve(NAIVASHA))).loaded?.workflow;
  if (!naivasha) throw new Error('Naivasha doesn’t load.');
  const guide = await passagesIn(`${NAIVASHA}/guide`);
  const bare = guide.map((passage) => ({ ...passage, keywords: '' }));
  const file = `${folder}/naivasha.yaml`;
  console.table({
    Naivasha: await score(naivasha, guide, file, slips),
    'Naivasha without keywords': await score(naivasha, bare, file),
    [other]: await score(
      enquiries,
      await passagesIn(`${folder}/${other}/guide`),
      `${folder}/${other}.yaml`,
      slips,
    ),
  });
  console.table({ [`A search among ${LARGE} sections`]: timeSearch(guide, questionsIn(file)) });
}
