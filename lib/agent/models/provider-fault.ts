/**
 * Only an `outage` mends itself. `credit` is a spent balance or quota, and `request` is any other
 * refusal of what was sent.
 */
export type FaultKind = 'outage' | 'key' | 'model' | 'credit' | 'request';

/** Providers give these under various statuses, so their codes and words come first. */
const BY_WORDS: [FaultKind, RegExp][] = [
  [
    'credit',
    /insufficient_quota|billing_(error|hard_limit|not_active|disabled)|credit balance|credits are depleted|API usage limits|"quotaId":\s*"\w*PerDay/i,
  ],
  ['model', /model_not_found/],
  ['key', /API_KEY_INVALID|API key (not valid|expired)/],
];
const BY_STATUS: Record<number, FaultKind> = {
  401: 'key',
  402: 'credit',
  403: 'key',
  404: 'model',
  408: 'outage',
  409: 'outage',
  429: 'outage',
};

/** An error in a stream is a plain object, with some of an `APICallError`'s properties. */
export function kindOfFault(error: unknown): FaultKind {
  const { statusCode, message, responseBody, code, type } = Object(error);
  const words = [message, responseBody, code, type].join(' ');
  const [named] = BY_WORDS.find(([, pattern]) => pattern.test(words)) ?? [];
  return named ?? BY_STATUS[statusCode] ?? (statusCode >= 400 && statusCode < 500 ? 'request' : 'outage');
}

/** The wait that a provider asks for, if it does. */
export function secondsToWait(error: unknown): number | undefined {
  const { responseHeaders: headers = {}, responseBody: body } = Object(error);
  const asked = [
    Number(headers['retry-after-ms']) / 1000,
    Number(headers['retry-after']),
    (Date.parse(headers['retry-after']) - Date.now()) / 1000,
    // Gemini's `RetryInfo`.
    Number(/"retryDelay":\s*"([\d.]+)s"/.exec(body)?.[1]),
  ];
  return asked.find(Number.isFinite);
}

/** No call was made. */
export class ModelSkippedError extends Error {
  override name = 'ModelSkippedError';
}

/** By name, as Next holds several copies of the class. */
export const wasSkipped = (error: unknown) => Object(error).name === 'ModelSkippedError';
