import { z } from 'zod';
import type { Gap } from '@/db/guide-gaps';
import { type Result, refused } from '@/lib/core/base/refusal';
import { groupAlike, keyOfQuestion } from '@/lib/language/guide/alike-questions';
import { digestOf, referenceOf } from '@/lib/store/identifiers';
import { editOf, findSection, type Guide, NO_SECTION, saveChange, showMoment } from './guide';
import { pageOf } from './paging';
import { readQuestions } from './typed';

/** Grouping reads every question's event, and the page is drawn again at each change. */
export const MOST_READ = 2000;
const MOST_SHOWN = 5;

export const gapIds = z.array(z.int()).max(MOST_READ);

/** Questions that ask the same thing, and got no answer. */
export interface QuestionGroup {
  /** That of its oldest question, so that it stays as the group grows. */
  id: number;
  gaps: number[];
  /** The commonest first. No two have the same telling words. */
  wordings: string[];
  lastAsked: string;
  /** How many were given suggestions, and took none. */
  passedOver: number;
  /** The latest few, of so many. */
  conversations: { id: string; reference: string }[];
  conversationCount: number;
}

/** By workflow, the last grouping. It holds ids and a digest, so that no erased word stays here. */
const groupings = new Map<string, { digest: string; ids: number[][] }>();

async function readGroups({ call, workflow }: Guide): Promise<Gap[][]> {
  const gaps = await call.store.guideGaps.latest(workflow, MOST_READ);
  const digest = digestOf(JSON.stringify(gaps));
  const last = groupings.get(workflow);
  const ids = last?.digest === digest ? last.ids : groupAlike(gaps).map((group) => group.map(({ id }) => id));
  groupings.set(workflow, { digest, ids });
  const byId = new Map(gaps.map((gap) => [gap.id, gap]));
  return ids.map((group) => group.flatMap((id) => byId.get(id) ?? []));
}

function describe(guide: Guide, members: Gap[]): QuestionGroup {
  const newestFirst = members.toSorted((a, b) => b.id - a.id);
  const wordings = new Map<string, string>();
  for (const { text } of members)
    if (!wordings.has(keyOfQuestion(text))) wordings.set(keyOfQuestion(text), text.replace(/\s+/g, ' '));
  const conversations = [...new Set(newestFirst.map(({ conversationId }) => conversationId))];
  return {
    id: newestFirst.at(-1)?.id ?? 0,
    gaps: members.map(({ id }) => id),
    wordings: [...wordings.values()],
    lastAsked: showMoment(guide, newestFirst[0]?.at ?? ''),
    passedOver: members.filter(({ hadSuggestions }) => hadSuggestions).length,
    conversations: conversations.slice(0, MOST_SHOWN).map((id) => ({ id, reference: referenceOf({ id }) })),
    conversationCount: conversations.length,
  };
}

/** The commonest first. */
export async function readQuestionGroups(guide: Guide, page = 1) {
  const { items, ...paging } = pageOf(await readGroups(guide), page);
  return { groups: items.map((members) => describe(guide, members)), ...paging };
}

export async function findQuestionGroup(guide: Guide, gap: number): Promise<QuestionGroup | undefined> {
  const members = (await readGroups(guide)).find((group) => group.some(({ id }) => id === gap));
  return members && describe(guide, members);
}

/** The group of a question that a person has since answered, so that publishing their answer settles it too. */
export async function groupAskedAs(
  guide: Guide,
  conversation: string,
  question: string,
): Promise<QuestionGroup | undefined> {
  const key = keyOfQuestion(question);
  const isIt = ({ conversationId, text }: Gap) =>
    conversationId === conversation && keyOfQuestion(text) === key;
  const members = key ? (await readGroups(guide)).find((group) => group.some(isIt)) : undefined;
  return members && describe(guide, members);
}

export const pointing = z.object({
  workflow: z.string(),
  slug: z.string(),
  key: z.string(),
  /** The wordings to keep with the section, one a line. */
  questions: z.string(),
  gaps: gapIds,
});
export type Pointing = z.infer<typeof pointing>;

/** Has a section find such questions from now on. It only adds, so it needs no stamp. */
export async function pointAtSection(
  guide: Guide,
  { questions, gaps, ...place }: Pointing,
): Promise<Result<undefined>> {
  const found = findSection(guide, place);
  if (!found?.section.isLive) return NO_SECTION;
  if (!questions.trim()) return refused('invalid-value', 'Keep at least one wording of the question.');
  const { page, section } = found;
  const all = readQuestions([...section.wording.questions, questions].join('\n'));
  if (!all.ok) return all;
  const edit = editOf(guide, page, section, { ...section.wording, questions: all.value });
  // The admin has not been shown that the file changed, so that is still to be settled.
  const unsettled = section.drift &&
    section.edit && { over: section.edit.over, values: { ...section.edit.values, questions: all.value } };
  return saveChange(guide, [{ ...edit, ...unsettled }], { gaps });
}
