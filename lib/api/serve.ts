import type { z } from 'zod';
import { ok, type Result } from '@/lib/core/base/refusal';
import { parseInput } from '@/lib/server/http/inputs';
import { refusal } from '@/lib/server/http/responses';
import { apiRoute, type Call, type ConversationCall, conversationRoute } from '@/lib/server/http/route';
import type { Endpoint } from './endpoints';
import { readJson, readQuery } from './requests';
import { strayProperties, withWarnings } from './warnings';

type Parsed<Schema> = Schema extends z.ZodType ? z.output<Schema> : undefined;
type Given<Of extends Endpoint> = {
  body: Parsed<Of['body']>;
  query: Parsed<Of['query']>;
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
  const sent = await readJson(request);
  // A route that takes no body has always passed over one that it can't read.
  if (!sent.ok && endpoint.body) return refusal(sent);
  const json = sent.ok ? sent.value : undefined;
  const warnings = strayProperties(json, endpoint.body);
  const body: Result<unknown> = endpoint.body ? parseInput(endpoint.body, json) : ok(undefined);
  if (!body.ok) return withWarnings(refusal(body), warnings);
  // Each has just been parsed by the schema that its type comes from.
  return withWarnings(
    await handle({ body: body.value, query: query.value, warnings } as Given<Of>),
    warnings,
  );
}
