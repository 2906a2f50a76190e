import { underCurrentNames } from '@/lib/core/adoption/renames';
import { textsIn } from '@/lib/core/base/json';
import type { Citation } from '@/lib/core/base/provenance';
import { fieldOfFact, type Workflow } from '@/lib/core/definition/workflow';
import { type Event, type EventOf, ofType } from '@/lib/core/events';
import { showValue } from '@/lib/core/forms/display';
import { droppedNames } from '@/lib/core/lists/dropped';
import { definedAt, singleValuesOf } from '@/lib/core/lists/parts';
import { REDACTED, type ReadMention, redact, redactSpan, type Wording } from '@/lib/core/memory/redact';
import { redactCopies } from '@/lib/core/memory/redact-copies';
import type { Conversation } from '@/lib/store/conversation';
import type { EventLog } from '@/lib/store/store';

export interface Redacted {
  /** The whole log with a wording redacted out. Absent where there was no wording to look for. */
  log?: Event[];
  /** The events of it that differ from those stored. */
  rewrites: Event[];
}

/** Forgetting is the one command that changes earlier events, and it is decided on the log as that leaves it. */
export async function readRedacted(
  log: EventLog,
  { id, workflow, state }: Conversation,
  wording: Wording,
  readMention?: ReadMention,
): Promise<Redacted> {
  if (wording.phrases.length === 0) return { rewrites: [] };
  const stored = await log.read(id, { before: state.version + 1 });
  const dropped = droppedNames({ workflow, state }, stored).filter((name) =>
    wording.phrases.some(({ text }) => text === name),
  );
  const spared = [
    ...(wording.spared ?? []),
    ...wordsOnRecord(workflow, underCurrentNames(state, stored), wording, dropped),
  ];
  const redacted = structuredClone(redact(stored, { ...wording, spared }, readMention));
  followCitations(stored, redacted, wording);
  // What a pin suggested would tell what the pin said.
  for (const { wish, operation } of ofType(redacted, 'change-proposed'))
    if (wish?.text.includes(REDACTED) && operation.type === 'answer') operation.value = REDACTED;
  const inProse = (text: string) => redact({ text }, { ...wording, spared }, readMention).text;
  const calls = ofType(stored, 'approval-requested');
  for (const [index, request] of ofType(redacted, 'approval-requested').entries())
    redactToolInputs(request, JSON.stringify(calls[index]?.inputs), inProse);
  redactCopies({ workflow, state }, redacted, wording.inValues ? inProse : undefined, dropped);
  return {
    log: redacted,
    rewrites: redacted.filter((event, index) => JSON.stringify(event) !== JSON.stringify(stored[index])),
  };
}

/** A tool's inputs are a model's words, under keys of the workflow's choosing. */
function redactToolInputs(
  request: EventOf<'approval-requested'>,
  stored: string,
  inProse: (text: string) => string,
): void {
  if (!request.tool) return;
  request.inputs = JSON.parse(stored, (_, value) => (typeof value === 'string' ? inProse(value) : value));
  if (JSON.stringify(request.inputs) !== stored) request.tool.isRedacted = true;
}

/** The workflow's own names, and every value of a field that is not itself being forgotten. */
function wordsOnRecord(
  workflow: Workflow,
  events: readonly Event[],
  { phrases, inValues }: Wording,
  dropped: string[],
) {
  const gone = [...dropped, ...(inValues ? phrases.map(({ text }) => text) : [])];
  const labels = [...workflow.fields.values()].flatMap(({ options }) =>
    [...options.values()].map(({ label }) => label),
  );
  const values = events.flatMap((event) => {
    if (event.type !== 'answer-recorded' && event.type !== 'fact-recorded') return [];
    const field = 'field' in event ? definedAt(workflow, event.field) : fieldOfFact(workflow, event.key);
    if (!field || event.value === undefined) return [];
    return singleValuesOf(field, event.value).flatMap(({ field, value }) =>
      textsIn(value).some((text) => gone.includes(text))
        ? []
        : [showValue(field, value, ''), showValue(field, value, event.at.slice(0, 10))],
    );
  });
  return [...new Set([workflow.title, ...labels, ...values])].map((text) => ({ text }));
}

const citationIn = (event?: Event): Partial<Citation> | undefined =>
  event && ('source' in event ? event.source : 'citation' in event ? event.citation : undefined);

const messageIn = (events: Event[], messageId?: string) =>
  ofType(events, 'message-received').find((message) => message.messageId === messageId);

/**
 * A pin's recorded span goes from its message, however plain its words. Every quote is then cut from
 * its message afresh, as the words around it say what it meant.
 */
function followCitations(stored: Event[], redacted: Event[], { phrases }: Wording): void {
  const [before, after] = [ofType(stored, 'message-received'), ofType(redacted, 'message-received')];
  const cited = stored.flatMap((event, index) => {
    const { messageId, quote, span } = citationIn(event) ?? {};
    const [message, copy] = [messageIn(after, messageId), citationIn(redacted[index])];
    if (!span || !message || !copy || messageIn(before, messageId)?.text.slice(...span) !== quote) return [];
    const isGone = event.type === 'pinned' && phrases.some(({ text }) => text === quote);
    return { message, span, copy, isGone };
  });
  for (const { message, span, isGone } of cited) if (isGone) message.text = redactSpan(message.text, span);
  for (const { message, span, copy } of cited) copy.quote = message.text.slice(...span);
}
