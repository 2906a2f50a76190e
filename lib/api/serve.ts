import type { z } from 'zod';
import { ok, type Result } from '@/lib/core/base/refusal';
import { parseInput } from '@/lib/server/http/inputs';
import { isMultipart } from '@/lib/server/http/multipart';
import { refusal } from '@/lib/server/http/responses';
import { apiRoute, type Call, type ConversationCall, conversationRoute } from '@/lib/server/http/route';
import type { Endpoint } from './endpoints';
import { readJson, readMultipart, readQuery } from './requests';
import { strayProperties, withWarnings } from './warnings';

type Parsed<Schema> = Schema extends z.ZodType ? z.output<Schema> : undefined;
type Given<Of extends Endpoint> = {
  body: Parsed<Of['body']> & (Of['form'] extends z.ZodType ? Partial<Parsed<Of['form']>> : unknown);
  query: Parsed<Of['query']>;
  /** Only a multipart request has any. */
  files: File[];
  warnings: string[];
};
type ParamsIn<Route> = Route extends `${string}{${infer Name}}${infer Rest}` ? Name | ParamsIn<Rest> : never;

export function serve<Of extends Endpoint>(
  endpoint: Of,
  handle: (call: Call & Given<Of>) => Promise<Response>,
) {
  return apiRoute((call) => answer(endpoint, call.request, (given) => handle({ ...call, ...given })));
}

/** The same, for a route under a conversation. */
export function serveOn<Of extends Endpoint>(
  endpoint: Of,
  handle: (
    call: ConversationCall & Given<Of>,
    params: Record<ParamsIn<Of['route']>, string>,
  ) => Promise<Response>,
) {
  return conversationRoute<ParamsIn<Of['route']>>((call, params) =>
    answer(endpoint, call.request, (given) => handle({ ...call, ...given }, params)),
  );
}

async function answer<Of extends Endpoint>(
  endpoint: Of,
  request: Request,
  handle: (given: Given<Of>) => Promise<Response>,
): Promise<Response> {
  const query = endpoint.query ? readQuery(request, endpoint.query) : ok(undefined);
  if (!query.ok) return refusal(query);
  const isForm = endpoint.form && isMultipart(request.headers.get('content-type'));
  const form = isForm ? await readMultipart(request) : undefined;
  const sent = form ? (form.ok ? ok(form.value.parts) : form) : await readJson(request);
  // A route that takes no body has always passed over one that it can't read.
  if (!sent.ok && endpoint.body) return refusal(sent);
  const given = sent.ok ? sent.value : undefined;
  const [schema, files] = form?.ok ? [endpoint.form, form.value.files] : [endpoint.body, []];
  const warnings = strayProperties(given, schema);
  const body: Result<unknown> = schema ? parseInput(schema, given) : ok(undefined);
  if (!body.ok) return withWarnings(refusal(body), warnings);
  // Each has just been parsed by the schema that its type comes from.
  return withWarnings(
    await handle({ body: body.value, query: query.value, files, warnings } as Given<Of>),
    warnings,
  );
}
