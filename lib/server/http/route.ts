import { timingSafeEqual } from 'node:crypto';
import { unstable_rethrow } from 'next/navigation';
import { logError } from '@/lib/server/log';
import { getRuntime, type Runtime } from '@/lib/server/runtime';
import { type Visit, visitTo } from '@/lib/server/sessions/session';
import { type Conversation, NOT_FOUND } from '@/lib/store/conversation';
import { digestOf } from '@/lib/store/identifiers';
import { isUnavailable } from '@/lib/store/store';
import { failure, refusal } from './responses';

export type Call = Runtime & { request: Request };
export type ConversationCall = Call & { conversation: Conversation };

/** Answers a fault in the form of any other error. */
export function route<Context>(handle: (call: Call, context: Context) => Promise<Response>) {
  return async (request: Request, context: Context): Promise<Response> => {
    try {
      return await handle({ ...(await getRuntime()), request }, context);
    } catch (error) {
      unstable_rethrow(error);
      if (!request.signal.aborted) logError(error);
      if (isUnavailable(error)) {
        const response = failure(
          503,
          'unavailable',
          `${error.message} A request with an id is safe to repeat.`,
        );
        response.headers.set('retry-after', '5');
        return response;
      }
      return failure(
        500,
        'internal',
        'Something went wrong on the server. A request with an id is safe to repeat.',
      );
    }
  };
}

/** A route for the holder of the API key. */
export function apiRoute<Context>(handle: (call: Call, context: Context) => Promise<Response>) {
  return route<Context>(
    async (call, context) => checkKey(call.request, call.settings.apiKey) ?? handle(call, context),
  );
}

export function conversationRoute<Param extends string = never>(
  handle: (call: ConversationCall, params: Record<Param, string>) => Promise<Response>,
) {
  return apiRoute(async (call, context: { params: Promise<Record<Param | 'id', string>> }) => {
    const params = await context.params;
    const conversation = await call.conversations.load(params.id);
    return conversation ? handle({ ...call, conversation }, params) : refusal(NOT_FOUND);
  });
}

/** A route for a browser that may open the conversation. */
export function travelerRoute<Param extends string = never>(
  handle: (call: Call, visit: Visit, params: Record<Param, string>) => Promise<Response> | Response,
) {
  return route(async (call, context: { params: Promise<Record<Param | 'id', string>> }) => {
    const params = await context.params;
    const visit = await visitTo(params.id);
    return visit ? handle(call, visit, params) : refusal(NOT_FOUND);
  });
}

function checkKey(request: Request, key: string | undefined): Response | undefined {
  if (!key) return failure(404, 'api-off', 'The API is off. Set THROUGHLINE_API_KEY to turn it on.');
  const given = /^bearer +(\S+)$/i.exec(request.headers.get('authorization') ?? '')?.[1] ?? '';
  if (timingSafeEqual(Buffer.from(digestOf(given)), Buffer.from(digestOf(key)))) return undefined;
  const response = failure(401, 'unauthorized', 'Send the API key as "Authorization: Bearer <key>".');
  response.headers.set('www-authenticate', 'Bearer');
  return response;
}
