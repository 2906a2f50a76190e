import { unwrap } from '@/lib/core/base/refusal';
import { z } from '@/lib/core/define';
import { resolveLazily } from '@/lib/core/definition/resolve';
import type { Store } from '@/lib/store/store';
import { begin } from '@/lib/testing/begin';
import { onDatabaseFile } from './database-file';
import { nameOf } from './names';
import { sideBySide } from './side-by-side';
import { surveyForms, surveyGoals } from './survey';
import { checkedTurn } from './turn';

const TIMES = 15;
const [FEW, MANY] = [30, 300];

let buildings = 0;

/** Each conversation has an opening fact of its own, and so a definition of its own. */
const surveyOf = (building: string, fields: number) =>
  resolveLazily({
    id: building.toLowerCase(),
    version: 1,
    title: 'Building survey',
    currency: { code: 'GBP' },
    facts: ({ conversationId }) => [{ key: 'file', value: conversationId, text: `File ${conversationId}` }],
    goals: surveyGoals(surveyForms(fields, building)),
    forms: ({ facts }) => ({
      ...surveyForms(fields, building),
      sign: {
        title: 'Signing',
        fields: { agreed: { schema: z.boolean(), label: `File ${facts.file} agreed` } },
      },
    }),
  });

/** A survey of another building. `say` sends a message in its first conversation, or in the one given. */
async function beginSurvey(store: Store, fields: number) {
  const building = nameOf(buildings++);
  const workflow = surveyOf(building, fields);
  const { concierge, conversations, scope } = await begin(workflow, { store });
  let age = 1;
  return {
    start: async () => unwrap(await conversations.start({ workflow: workflow.id })).id,
    say: (conversationId = scope.conversationId) =>
      checkedTurn(
        { concierge, scope: { ...scope, conversationId } },
        `${building} kitchen boiler age is ${++age}`,
        { 'part0.age': age },
      ),
  };
}

async function laterMessages(store: Store, fields: number) {
  const { say } = await beginSurvey(store, fields);
  await say();
  return () => say();
}

/** The definitions are loaded beforehand, as a server's are. None has been read before, nor shares a label with one that has. */
async function firstMessages(store: Store, fields: number) {
  const waiting: (() => Promise<number>)[] = [];
  while (waiting.length < TIMES) waiting.push((await beginSurvey(store, fields)).say);
  return () => waiting.pop()?.() ?? Promise.reject(new Error('Every definition has been read.'));
}

async function newConversations(store: Store, fields: number) {
  const { start, say } = await beginSurvey(store, fields);
  await say();
  return async () => say(await start());
}

const TRIALS = {
  'A later message': laterMessages,
  'The first message of a definition': firstMessages,
  'Starting with another setup, and a message': newConversations,
};

/** A definition of 300 fields beside one of 30. */
export const fields = () =>
  onDatabaseFile(async (store) => {
    const figures: Record<string, object> = {};
    for (const [name, turnsOf] of Object.entries(TRIALS))
      figures[`${name}, ms`] = (
        await sideBySide(await turnsOf(store, FEW), await turnsOf(store, MANY), TIMES)
      ).ms;
    return figures;
  });
