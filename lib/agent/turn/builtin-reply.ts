import { promptOf } from '@/lib/agent/context/prompt';
import { runLoop } from '@/lib/agent/model-loop';
import { builtinModel } from '@/lib/agent/models/builtin';
import type { Emit } from '@/lib/agent/turn-events';
import { type Event, ofType, refusalsIn } from '@/lib/core/events';
import { targetOf } from '@/lib/core/grounding/proposals';
import type { Operation } from '@/lib/core/operations';
import type { Reply } from '@/lib/core/turns/events';
import type { WordedReply } from '@/lib/language/language';
import { replyOf } from './ending';
import { type Incoming, wholeTextOf } from './incoming';
import { isDealtWith } from './read-first';
import type { Turn } from './turn';
import { isTroubleReport } from './waiting-for-team';

/** Has the built-in model answer, from the start or where a hosted one left off. */
export async function builtinReply(begun: Turn, emit: Emit): Promise<Reply> {
  const turn: Turn = {
    ...begun,
    dependencies: { ...begun.dependencies, hosted: undefined },
    asides: { ...begun.asides, recalled: [] },
  };
  const { message, readings, writer } = turn;
  turn.standFirm();
  const isLeft = (each: Incoming) => (operation: Operation) => {
    const posted = ofType(writer.known.events, 'inbox-posted');
    if (isTroubleReport(operation)) return !posted.some(({ isTrouble }) => isTrouble);
    return operation.type === 'post-request' || !isDealtWith(writer.known, each);
  };
  for (const each of message.earlier ?? []) {
    const left = (await readings.of(each)).operations.filter(isLeft(each));
    if (left.length > 0) await writer.writeAsRead(each, left);
  }
  const reading = await readings.of(message);
  const { events, early } = writer.known;
  const { operations, overlooked, isSecond } = whatIsLeft(
    reading.operations.filter(isLeft(message)),
    events.filter((event) => !early.includes(event)),
  );
  turn.writer.overlook(overlooked);

  let worded: WordedReply = { text: '' };
  const model = builtinModel(turn, operations, (reply) => {
    worded = reply;
  });
  const prompt = promptOf(turn, { isBuiltin: true, isSecond });
  const { text } = await runLoop(model, { ...prompt, signal: turn.signal, emit });
  if (!text && wholeTextOf(message) && !message.files && turn.news.length === 0)
    throw new Error('The model ended its turn without a reply.');
  return replyOf(turn, { ...worded, text });
}

/**
 * The built-in model inherits what a hosted one saved, and if that is nothing, not its refusals either.
 * A field that the two dispute is the traveler's to settle.
 */
function whatIsLeft(read: Operation[], written: readonly Event[]) {
  const own = written.filter(({ actor }) => actor.kind === 'model');
  const idle = own.filter(({ type }) => type === 'operation-refused' || type === 'nothing-changed');
  const proposed = ofType(own, 'change-proposed');
  if (own.length > idle.length + proposed.length)
    return { operations: read, overlooked: [], isSecond: false };

  const contested = refusalsIn(own).flatMap(({ code, target }) =>
    code === 'contradicts-quote' ? target : [],
  );
  const asked = proposed.map(({ operation }) => targetOf(operation));
  const operations = read
    .filter((operation) => !asked.includes(targetOf(operation) ?? ''))
    .map((operation) =>
      contested.includes(targetOf(operation)) ? { ...operation, unsure: true } : operation,
    );
  return { operations, overlooked: idle, isSecond: own.length > 0 };
}
