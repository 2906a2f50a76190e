import { ok, type Result, refused } from '@/lib/core/base/refusal';
import { wordingOf } from '@/lib/guide/edits';
import { admit } from '@/lib/guide/reading/formats';
import { readDocument } from '@/lib/guide/reading/read-document';
import { logError } from '@/lib/server/log';
import type { Guide } from './guide';

const MOST_WAITING = 20;
const NAME = /^[^\p{Cc}\p{Cs}/\\]{1,200}$/u;

/** A large file takes seconds and much memory to read, so a process reads one at a time. */
let reading: Promise<unknown> = Promise.resolve();

/** Reads a request's body as a file, into draft sections. Returns the upload's id. */
export async function receiveUpload(
  { call, workflow }: Guide,
  name: string,
  request: Request,
): Promise<Result<number>> {
  if (!NAME.test(name))
    return refused('invalid-request', 'A file needs a name of up to 200 characters, with no slash.');
  const length = request.headers.get('content-length');
  if (length === null) return refused('invalid-request', 'Send the file with its Content-Length.');
  const format = admit(name, Number(length));
  if (!format.ok) return format;
  const { guideDrafts } = call.store;
  if ((await guideDrafts.uploads(workflow)).length >= MOST_WAITING)
    return refused(
      'too-many',
      `${MOST_WAITING} uploads are waiting under Drafts. Publish or discard one first.`,
    );

  const bytes = new Uint8Array(await request.arrayBuffer());
  const read = reading
    .then(() => readDocument(name, bytes))
    .catch((error: unknown) => {
      logError(error);
      return refused(
        'invalid-request',
        `${name} made its reader fail, and may be damaged. Save it again, or in another format.`,
      );
    });
  reading = read.then(() => {});
  const page = await read;
  if (!page.ok) return page;
  const upload = {
    workflow,
    file: name,
    title: page.value.title,
    by: call.member.name,
    at: call.conversations.now(),
  };
  const id = await guideDrafts.addUpload(upload, page.value.passages.map(wordingOf));
  call.conversations.feed.announceChange();
  return ok(id);
}
