import { errors, jwtVerify } from 'jose';
import { z } from 'zod';
import { FACT_LIMIT } from '@/lib/core/facts/fact-operations';
import { callerId } from '@/lib/engine/caller-input';

const LONGEST_LIFE_SECONDS = 3600;
/** The host's clock is not ours. */
const LEEWAY_SECONDS = 30;
/** Its facts go on in a pass, which has to fit in a request's headers. */
const MOST_CHARACTERS = 4000;

const fact = z.object({
  key: callerId,
  text: z.string().trim().min(1).max(FACT_LIMIT),
  value: z.json().optional(),
});
export const userClaims = z.object({
  sub: z.preprocess((id) => (Number.isSafeInteger(id) ? String(id) : id), callerId),
  facts: z.array(fact).default([]),
});

/** Someone whom the host's site has signed in. */
export type User = z.infer<typeof userClaims>;

/** `reason` is for the host's developer. */
export type TokenRefusal = { code: 'expired' | 'invalid'; reason: string };

const invalid = (reason: string) => ({ refusal: { code: 'invalid', reason } satisfies TokenRefusal });

export async function readUserToken(
  token: string,
  secret: string | undefined,
): Promise<{ user: User } | { refusal: TokenRefusal }> {
  if (!secret) return invalid('THROUGHLINE_USER_TOKEN_SECRET is not set on the server.');
  if (token.length > MOST_CHARACTERS)
    return invalid(`The token is over ${MOST_CHARACTERS} characters. Put fewer facts in it.`);
  try {
    const { payload } = await jwtVerify(token.trim(), new TextEncoder().encode(secret), {
      algorithms: ['HS256'],
      requiredClaims: ['sub', 'exp'],
      clockTolerance: LEEWAY_SECONDS,
    });
    if (Number(payload.exp) > Date.now() / 1000 + LONGEST_LIFE_SECONDS + LEEWAY_SECONDS)
      return invalid('The token has to expire within an hour. "exp" is in seconds since 1970.');
    const claims = userClaims.safeParse(payload);
    if (claims.success) return { user: claims.data };
    return invalid(
      claims.error.issues[0]?.path[0] === 'sub'
        ? '"sub" has to be your user’s id, of 1 to 200 characters.'
        : `"facts" has to be a list of { key, text, value }, each with a key and a text of up to ${FACT_LIMIT} characters.`,
    );
  } catch (error) {
    if (error instanceof errors.JWTExpired)
      return { refusal: { code: 'expired', reason: 'The token has expired.' } };
    if (error instanceof errors.JWSSignatureVerificationFailed)
      return invalid('The token was not signed with THROUGHLINE_USER_TOKEN_SECRET.');
    if (error instanceof errors.JOSEError)
      return invalid(`The token has to be an HS256 JWT with "sub" and "exp": ${error.message}.`);
    throw error;
  }
}
