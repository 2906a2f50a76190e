import { APICallError } from 'ai';

/** The SDK wraps what went wrong in errors of its own, so the causes are spelled out too. */
export function describeError(error: unknown): string {
  if (!(error instanceof Error)) return JSON.stringify(error);
  const status =
    APICallError.isInstance(error) && (error.statusCode ?? 0) >= 400 && `HTTP ${error.statusCode}`;
  return [status, error.message, error.cause && describeError(error.cause)].filter(Boolean).join(': ');
}
