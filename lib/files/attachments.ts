import { randomBytes } from 'node:crypto';
import { ok, type Result, refused } from '@/lib/core/base/refusal';
import type { Attachment } from '@/lib/core/files/events';
import { fileById, hasPicture } from '@/lib/core/files/files';
import { checkRoom, checkSizes } from '@/lib/core/files/limits';
import type { Conversations } from '@/lib/store/commit/conversations';
import type { Conversation } from '@/lib/store/conversation';
import type { FileReader, Inspected } from './file-reader';
import { nameFor, plainName } from './names';

/** A file that has been let in, and is not kept yet. */
export type Admitted = Inspected & { name: string };

export const NO_SUCH_FILE = refused('not-found', 'There is no such file.');

const keysOf = (id: string) => ({ bytes: id, thumbnail: `${id} thumbnail`, text: `${id} text` });

/** Lets files in, keeps them beside their conversation, and gives them back. */
export class Attachments {
  constructor(
    private readonly conversations: Conversations,
    private readonly reader: FileReader,
  ) {}

  /** All of them, or the first one's reason why not. A conversation that has not started has no `state`. */
  async admit(
    { workflow, state }: Pick<Conversation, 'workflow'> & Partial<Conversation>,
    given: readonly File[],
    signal?: AbortSignal,
  ): Promise<Result<Admitted[]>> {
    if (given.length > 0 && !this.conversations.store.files)
      return refused('not-possible', 'Files can’t be attached here.');
    const files = given.map((file) => ({ file, name: plainName(file.name), size: file.size }));
    const refusal =
      checkSizes(files) ?? (given.length > 0 && checkRoom(state?.files, files, this.conversations.now()));
    if (refusal) return { ok: false, refusal };

    const admitted: Admitted[] = [];
    for (const { file, name } of files) {
      const bytes = new Uint8Array(await file.arrayBuffer());
      const inspected = await this.reader.inspect(bytes, { timeZone: workflow.timeZone, signal });
      if (!inspected.ok) return refused(inspected.refusal.code, `${name} ${inspected.refusal.message}`);
      admitted.push({ ...inspected.value, name: nameFor(inspected.value.type, name) });
    }
    signal?.throwIfAborted();
    return ok(admitted);
  }

  /**
   * Stores the bytes, and then makes the commit that names them, so that the log never has a file that the
   * store lacks. If that is refused, or is a repeat of an earlier one, the bytes go again.
   */
  async keep<Value>(
    conversationId: string,
    admitted: readonly Admitted[] = [],
    commit: (files: Attachment[] | undefined) => Promise<Result<Value>>,
  ): Promise<Result<Value>> {
    if (admitted.length === 0) return commit(undefined);
    const { files: store } = this.conversations.store;
    const files: Attachment[] = [];
    for (const { name, type, bytes, thumbnail, pages } of admitted) {
      const id = `file-${randomBytes(6).toString('hex')}`;
      const keys = keysOf(id);
      await store?.put(conversationId, keys.bytes, bytes);
      if (thumbnail) await store?.put(conversationId, keys.thumbnail, thumbnail);
      await store?.put(conversationId, keys.text, Buffer.from(JSON.stringify(pages)));
      files.push({ id, name, type, size: bytes.length, pages: pages.length });
    }
    const result = await commit(files);
    const after = await this.conversations.load(conversationId);
    const unused = files.filter(({ id }) => after && !fileById(after.state, id));
    if (unused.length > 0)
      await store?.remove(
        conversationId,
        unused.flatMap(({ id }) => Object.values(keysOf(id))),
      );
    return result;
  }

  /** Undefined unless the conversation has it, whole. */
  async bytesOf({ id, state }: Conversation, fileId: string): Promise<Uint8Array | undefined> {
    const file = fileById(state, fileId);
    const bytes = file && (await this.conversations.store.files?.get(id, keysOf(fileId).bytes));
    return bytes?.length === file?.size ? bytes : undefined;
  }

  async thumbnailOf({ id, state }: Conversation, fileId: string): Promise<Uint8Array | undefined> {
    return fileById(state, fileId) && this.conversations.store.files?.get(id, keysOf(fileId).thumbnail);
  }

  /** The text of each page. */
  async textOf({ id, state }: Conversation, fileId: string): Promise<string[]> {
    const stored =
      fileById(state, fileId) && (await this.conversations.store.files?.get(id, keysOf(fileId).text));
    return stored ? JSON.parse(new TextDecoder().decode(stored)) : [];
  }

  /** A page as a JPEG. */
  async draw(conversation: Conversation, fileId: string, page: number): Promise<Result<Uint8Array>> {
    const file = fileById(conversation.state, fileId);
    const isThere = file && hasPicture(file) && page >= 1 && page <= file.pages;
    const bytes = isThere && (await this.bytesOf(conversation, fileId));
    if (!bytes) return NO_SUCH_FILE;
    const drawn = await this.reader.draw({ type: file.type, bytes }, page);
    return drawn.ok ? drawn : refused(drawn.refusal.code, `${file.name} ${drawn.refusal.message}`);
  }

  close(): Promise<void> {
    return this.reader.close();
  }
}
