import type { LanguageModelV3 } from '@ai-sdk/provider';
import type { ImagePart, ModelMessage, TextPart } from 'ai';
import type { z } from 'zod';
import { runLoop } from '@/lib/agent/model-loop';
import { portableTool } from '@/lib/agent/tools/portable-tool';
import { traceRun } from '@/lib/agent/trace-run';
import { wholeTextOf } from '@/lib/agent/turn/incoming';
import type { Turn } from '@/lib/agent/turn/turn';
import type { Emit } from '@/lib/agent/turn-events';
import { clip } from '@/lib/core/base/prose';
import type { FileFindings } from '@/lib/core/commands';
import type { FileOnRecord } from '@/lib/core/files/events';
import { firstPages, hasPicture } from '@/lib/core/files/files';
import { fieldAt } from '@/lib/core/forms/field-at';
import { findQuote } from '@/lib/core/grounding/find-quote';
import { rootOf } from '@/lib/core/lists/addresses';
import { briefOf, pageInPrompt, readerPrompt, reportInput } from './reader-prompt';

const MOST_CHARACTERS = 40_000;
const MOST_PICTURES = 4;
/** A scan may have a scanner's stamp, or a page number, as text. */
const LEAST_TEXT = 60;
const MOST_VALUES = 100;
const LONGEST_HOLDER = 80;

type Report = z.infer<typeof reportInput>;
type Findings = Omit<FileFindings, 'fileId'>;

interface Opened {
  file: FileOnRecord;
  pages: readonly string[];
  draw(page: number): Promise<Uint8Array>;
}

/** Shows a hosted model a file's text, and its pages that have none. Throws if the model fails. */
export async function readWithModel(
  model: LanguageModelV3,
  turn: Turn,
  { file, pages: whole, draw }: Opened,
): Promise<Findings> {
  const { dependencies, message, ticket, signal } = turn;
  const { conversation, scene } = turn.writer.known;
  const texts = firstPages(whole, MOST_CHARACTERS);
  const scans = texts.pages.flatMap((text, index) =>
    hasPicture(file) && text.length < LEAST_TEXT ? index + 1 : [],
  );
  const firstUnseen = scans[MOST_PICTURES];
  const pages = texts.pages.slice(0, firstUnseen && firstUnseen - 1);

  const content: (TextPart | ImagePart)[] = [
    { type: 'text', text: briefOf(scene, wholeTextOf(message), file.name) },
  ];
  for (const [index, text] of pages.entries()) {
    if (!scans.includes(index + 1)) content.push({ type: 'text', text: pageInPrompt(text, index + 1) });
    else {
      const image = await draw(index + 1);
      content.push(
        { type: 'text', text: `Page ${index + 1}:` },
        { type: 'image', image, mediaType: 'image/jpeg' },
      );
    }
  }

  const reports: Report[] = [];
  const report = portableTool({
    description: 'Says what the file is, and what it gives.',
    input: reportInput,
    execute: async (input) => ({ received: reports.push(input) > 0 }),
  });
  const origin = { agent: 'reader', conversationId: conversation.id, messageId: message.messageId };
  const { emit, traced } = traceRun(dependencies, origin);
  await traced(() =>
    runLoop(model, {
      system: readerPrompt(scene.workflow),
      messages: [{ role: 'user', content }],
      tools: { report },
      endsWithTool: true,
      ticket,
      signal,
      emit: withoutPictures(emit),
      tracer: dependencies.tracer,
    }).catch((error) => {
      emit({ type: 'loop-failed', error });
      throw error;
    }),
  );
  const [given] = reports;
  if (!given?.isLegible) throw new Error('The model could not read the file.');
  return {
    ...findingsOf(turn, given, pages, scans),
    pagesRead: firstUnseen ? pages.length : texts.pagesRead,
  };
}

/** A value stands only on words that the page really has. Those of a picture can't be checked, and say so. */
function findingsOf(turn: Turn, report: Report, pages: readonly string[], scans: number[]): Findings {
  const { scene } = turn.writer.known;
  const [noun, document] =
    Object.entries(scene.workflow.documents ?? {}).find(([key]) => key === report.document) ?? [];
  const values = (report.values ?? [])
    .slice(0, MOST_VALUES)
    .flatMap(({ field: address, value, page, quote }) => {
      const field = fieldAt(scene, address);
      if (!field || (document && !document.fields.includes(rootOf(address)))) return [];
      const found = { field: address, value: turn.dependencies.language.parse(field, value, scene), page };
      if (scans.includes(page) && page <= pages.length) return { ...found, quote, isSeen: true as const };
      const text = pages[page - 1] ?? '';
      const span = findQuote(text, quote.replaceAll('\\t', ' '));
      return span ? { ...found, quote: text.slice(...span) } : [];
    });
  const holder = report.holder?.trim() ? { text: clip(report.holder.trim(), LONGEST_HOLDER) } : undefined;
  return { noun, holder, values, outcome: report.isAnothers ? 'anothers' : undefined };
}

/** A trace is JSON, and would hold a picture's bytes as a list of numbers. */
function withoutPictures(emit: Emit): Emit {
  const asText = (message: ModelMessage): ModelMessage =>
    message.role === 'user' && Array.isArray(message.content)
      ? {
          ...message,
          content: message.content.map((part) =>
            part.type === 'text' ? part : { type: 'text', text: '(A picture.)' },
          ),
        }
      : message;
  return (event) =>
    emit(
      event.type === 'loop-started'
        ? { ...event, input: { ...event.input, messages: event.input.messages.map(asText) } }
        : event,
    );
}
