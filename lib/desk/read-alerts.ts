import { addSeconds } from '@/lib/core/base/calendar';
import { ofModel, ofReplies, ofStart } from '@/lib/server/alerts';
import { strandedWarnings } from '@/lib/server/definitions/stranded';
import type { Runtime } from '@/lib/server/runtime';
import { ageOf } from './headers';

/** A workflow may fail for some travelers only, so a start that succeeds doesn't clear its alert. */
const START_ALERT_SECONDS = 3600;

/** What stands at the head of every page of the desk. An alert about a model that is no longer used is left out. */
export async function readAlerts({
  store,
  settings,
  conversations,
  gate,
}: Pick<Runtime, 'store' | 'settings' | 'conversations' | 'gate'>): Promise<string[]> {
  const subjects = [settings.model, settings.preparation?.model].flatMap((model) =>
    model ? ofModel(model.modelId) : [],
  );
  const all = await store.site.alerts.list();
  // A fault of the provider's explains its fallbacks.
  if (settings.model && !all.some(({ subject }) => subject === subjects[0]))
    subjects.push(ofReplies(settings.model.modelId));
  const raised = all.filter(({ subject, since }) =>
    subject.startsWith(ofStart(''))
      ? addSeconds(since, START_ALERT_SECONDS) > conversations.now()
      : subjects.includes(subject),
  );
  const { callsAtOnce, tokensADay } = settings.modelLimits;
  const isSpent = subjects.length > 0 && (await gate.budget.isSpent());
  return [
    ...raised.map(({ text, since }) => {
      const age = ageOf(since, conversations.now());
      return `${age === 'now' ? 'Just now' : `${age} ago`}: ${text}`;
    }),
    ...(await strandedWarnings(store.desk, conversations.workflows.keys())),
    isSpent &&
      `Today’s budget of ${tokensADay?.toLocaleString('en-GB')} tokens is spent. The built-in model is answering until midnight UTC.`,
    gate.waiting > 0 &&
      `Replies are slow: all ${callsAtOnce} of this server’s model calls are in use, with ${gate.waiting} waiting.`,
  ].filter((text) => text !== false);
}
