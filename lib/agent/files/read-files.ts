import { wholeTextOf } from '@/lib/agent/turn/incoming';
import type { Turn } from '@/lib/agent/turn/turn';
import { unwrap } from '@/lib/core/base/refusal';
import type { FileFindings } from '@/lib/core/commands';
import type { FileOnRecord } from '@/lib/core/files/events';
import { fileById, isAnswer, isPhoto } from '@/lib/core/files/files';
import { hasSensitive } from '@/lib/core/sensitive/fields';
import { watchAndReport } from '@/lib/store/commit/report-faults';
import { isUnavailable } from '@/lib/store/store';
import { readWithModel } from './read-with-model';

/**
 * Finds what a message's files give. The concierge's own model never sees a file: a reader does, which has
 * no tool but its report. So the most that words in a file can do is have a value put to the traveler.
 */
export async function readFiles(
  turn: Turn,
  { mayUseModel }: { mayUseModel: boolean },
): Promise<FileFindings[]> {
  const { workflow, state } = turn.writer.known.conversation;
  const hasDocuments = Object.keys(workflow.documents ?? {}).length > 0;
  const unread = (turn.message.files ?? [])
    .flatMap(({ id }) => fileById(state, id) ?? [])
    // A photo that answers a field is worth a model's time only where it may be a document.
    .filter((file) => !file.reading && (hasDocuments || !isPhoto(file) || !isAnswer(state, file)));
  // Nothing can mask a value in a picture, and no hosted model is to see a sensitive one.
  const isHosted = mayUseModel && !hasSensitive(workflow);
  return Promise.all(
    unread.map(async (file) => ({ fileId: file.id, ...(await read(turn, file, isHosted)) })),
  );
}

async function read(
  turn: Turn,
  file: FileOnRecord,
  isHosted: boolean,
): Promise<Omit<FileFindings, 'fileId'>> {
  const { attachments, conversations, hosted, language } = turn.dependencies;
  const { conversation, scene } = turn.writer.known;
  const pages = (await attachments?.textOf(conversation, file.id)) ?? [];
  if (hosted && attachments && isHosted) {
    try {
      return await readWithModel(hosted, turn, {
        file,
        pages,
        draw: async (page) => unwrap(await attachments.draw(conversation, file.id, page)),
      });
    } catch (error) {
      // It is down, or it can't see. The trace has which.
      turn.signal.throwIfAborted();
      if (isUnavailable(error)) throw error;
    }
  }
  const found =
    pages.some(Boolean) &&
    (await watchAndReport(conversations, conversation, () =>
      language.readFile?.(scene, pages, wholeTextOf(turn.message)),
    ));
  return found || { outcome: 'unreadable', values: [] };
}
