import { readFile } from 'node:fs/promises';
import type { WorkflowFolder } from '@/lib/engine/loading/load';
import { digestOf } from '@/lib/store/identifiers';
import { failure } from './responses';

/** A picture keeps its name when it is redrawn, so a browser asks again after an hour. */
const CACHING = 'public, max-age=3600';

export async function pictureResponse(
  request: Request,
  folders: readonly WorkflowFolder[],
  wanted: { workflow: string; file: string },
): Promise<Response> {
  const picture = folders.find(({ workflow }) => workflow.id === wanted.workflow)?.pictures.get(wanted.file);
  const bytes = picture && (await readFile(picture.path).catch(() => undefined));
  if (!picture || !bytes) return failure(404, 'not-found', 'There is no such picture.');
  const etag = `"${digestOf(bytes.toString('latin1'))}"`;
  const headers = new Headers({ etag, 'cache-control': CACHING });
  if (request.headers.get('if-none-match')?.includes(etag))
    return new Response(null, { status: 304, headers });
  headers.set('content-type', picture.type);
  // An <img> ignores this. Opened by itself, an SVG would be a page of this site.
  if (picture.type === 'image/svg+xml') headers.set('content-disposition', 'attachment');
  return new Response(bytes, { headers });
}
