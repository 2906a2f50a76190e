import type { LanguageModelV3 } from '@ai-sdk/provider';
import type { ModelMessage } from 'ai';
import { promptOf } from '@/lib/agent/context/prompt';
import { section } from '@/lib/agent/context/sections';
import { runLoop } from '@/lib/agent/model-loop';
import type { Emit } from '@/lib/agent/turn-events';
import { asMarkdown, clip, listOf } from '@/lib/core/base/prose';
import { pausingRequests } from '@/lib/core/desk/pause';
import { LONGEST_GAP } from '@/lib/core/turns/events';
import { nextQuestion } from '@/lib/core/turns/questions';
import { questionOfProposals } from '@/lib/core/views/proposals';
import type { Scene } from '@/lib/core/views/scene';
import type { WordedReply } from '@/lib/language/language';
import { checkFigures, keepsFigures } from './check-reply';
import { readCitations } from './citations';
import { exhibitsFor } from './exhibits';
import { messagesOf, wholeTextOf } from './incoming';
import { splitNoAnswer } from './no-answer';
import { isDealtWith } from './read-first';
import { splitNews } from './translated-news';
import type { Turn } from './turn';
import { withoutClosingQuestions } from './waiting-for-team';

const TRIES = 2;

/** Runs a hosted model, and checks what it wrote. It is told once what to mend. Undefined if it then fails again. */
export async function hostedReply(
  model: LanguageModelV3,
  turn: Turn,
  emit: Emit,
): Promise<{ reply: WordedReply; news?: string } | undefined> {
  const { writer, signal } = turn;
  const prompt = promptOf(turn);
  let { messages } = prompt;
  const watched: Emit = (event) => {
    if (event.type === 'text') turn.standFirm();
    emit(event);
  };
  // What it is told off for must not count as a source on its second try.
  const sources = [prompt.system, ...messages.flatMap(textsOf)];
  let hasRecorded = false;

  for (let attempt = 1; ; attempt++) {
    const run = await runLoop(model, { ...prompt, signal, emit: watched, messages });
    const { news, text: written } = splitNews(run.text);
    const { text: prose, isUnanswered } = splitNoAnswer(written);
    const { text, pages, faults } = readCitations(turn.guide, prose);
    if (!text && wholeTextOf(turn.message) && !turn.message.files)
      throw new Error('The model ended its turn without a reply.');
    const results = run.messages
      .slice(messages.length)
      .flatMap((message) => (message.role === 'tool' ? message.content : []));
    sources.push(...results.flatMap(vouchedFor));
    hasRecorded ||= results.some((part) => part.type === 'tool-result' && part.toolName === 'record');

    faults.push(...checkFigures(writer.known.conversation, text, sources));
    if (!hasRecorded) faults.push(...(await forgottenAnswers(turn)));
    const isPassedOn = pausingRequests(writer.known.events).length > 0;
    if (faults.length === 0)
      return {
        reply: {
          text: withProposal(writer.known.scene, isPassedOn ? withoutClosingQuestions(text) : text),
          pages,
          ...(isUnanswered && {
            offersPerson: true,
            guide: { gaps: [{ text: clip(wholeTextOf(turn.message), LONGEST_GAP) }] },
          }),
          exhibits: exhibitsFor(writer.known.scene, turn.asides.exhibits, text),
        },
        news: checkedNews(turn, news, sources),
      };
    if (attempt === TRIES) {
      emit({
        type: 'loop-failed',
        error: new Error(`Its reply failed the checks twice. ${faults.join(' ')}`),
      });
      return undefined;
    }
    const advice = [
      'The user has not seen that reply.',
      ...faults,
      'Then write the whole reply again, with no mention of this.',
    ];
    messages = [...run.messages, { role: 'user', content: section('server_check', advice.join('\n')) }];
  }
}

const textsOf = ({ content }: ModelMessage): string[] =>
  typeof content === 'string'
    ? [content]
    : content.flatMap((part) => (part.type === 'text' ? part.text : []));

/** A refusal repeats the value that it refuses, which makes that value no truer. */
function vouchedFor(part: (ModelMessage & { role: 'tool' })['content'][number]): string[] {
  if (part.type !== 'tool-result' || part.output.type !== 'json') return [];
  return [JSON.stringify(part.output.value, (key, value) => (key === 'refused' ? undefined : value))];
}

/** It names the fields and not the values, which the model has to find for itself. */
async function forgottenAnswers({ message, readings, writer }: Turn): Promise<string[]> {
  const left = messagesOf(message).filter((each) => !isDealtWith(writer.known, each));
  const plainAnswers = (await Promise.all(left.map((each) => readings.of(each)))).flatMap(
    (read) => read.plainAnswers,
  );
  return plainAnswers.length > 0
    ? [
        `You recorded nothing, but the message seems to answer ${listOf(plainAnswers)}. Call record with what it gives, or with {} if it gives nothing.`,
      ]
    : [];
}

/**
 * A yes is taken to answer the open proposal, so the product puts that question itself, whatever the
 * model wrote. Nor is a model shown the values in a dispute.
 */
function withProposal(scene: Scene, text: string): string {
  const question = nextQuestion(scene.workflow, scene.state);
  const put = asMarkdown((question && questionOfProposals(scene, question)) ?? '');
  return text.includes(put) ? text : `${text}\n\n${put}`.trim();
}

/** A translation has to keep every figure and reference of the news, and add none. */
function checkedNews({ news, writer }: Turn, translation: string | undefined, sources: string[]) {
  if (!translation || news.length === 0) return undefined;
  const faults = checkFigures(writer.known.conversation, translation, sources);
  const keepsAll = keepsFigures(news.map(({ text }) => text).join('\n'), translation);
  return keepsAll && faults.length === 0 ? translation.split(/\n+/).map(asMarkdown).join('\n\n') : undefined;
}
