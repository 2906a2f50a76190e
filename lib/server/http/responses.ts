import type { Refusal, Result } from '@/lib/core/base/refusal';

const STATUS: Partial<Record<Refusal['code'], number>> = {
  'not-found': 404,
  'too-large': 413,
  forbidden: 403,
  stale: 409,
  flagged: 409,
  ended: 409,
  unavailable: 503,
};

export function json(body: unknown, status = 200): Response {
  return Response.json(body, { status, headers: { 'cache-control': 'no-store' } });
}

export function download(body: BodyInit, name: string, type: string): Response {
  return new Response(body, {
    headers: {
      'content-type': type,
      'content-disposition': `attachment; filename="${name}"`,
      'cache-control': 'no-store',
    },
  });
}

export function failure(status: number, code: string, message: string): Response {
  return json({ error: { code, message } }, status);
}

export function refusal({ refusal }: { refusal: Refusal }): Response {
  const { code, message, alternatives } = refusal;
  const choices = alternatives ? ` Choose from: ${alternatives.join(', ')}.` : '';
  return failure(STATUS[code] ?? 400, code, message + choices);
}

/** For a page's upload, which is a route because an action has no progress. */
export const outcome = (result: Result<unknown>) =>
  result.ok ? json({ value: result.value }) : refusal(result);
