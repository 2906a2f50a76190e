import { hkdfSync } from 'node:crypto';
import { jwtVerify, SignJWT } from 'jose';
import { digestOf, TRAVELER_PREFIX } from '@/lib/store/identifiers';
import { type User, userClaims } from './user-token';

/** Longer than the host's token, so that a chat outlasts that. Only the open widget holds it, in memory. */
const LIFETIME = '2h';
const VISITOR_KEY = /^[\w-]{32,100}$/;

/**
 * Whose pass it is. A pass does in the widget what the cookie does elsewhere: a visitor's is a random key
 * that the host page keeps, and a signed-in user's is signed here.
 */
export interface Holder {
  /** All of a signed-in user's devices count as one browser, named as their traveler is. */
  browser: string;
  user?: User;
}

/** A key of its own, so that a pass can't be handed in as a token and renewed for ever. */
const keyOf = (secret: string) => new Uint8Array(hkdfSync('sha256', secret, '', 'widget pass', 32));

export const passFor = (user: User, secret: string) =>
  new SignJWT(user).setProtectedHeader({ alg: 'HS256' }).setExpirationTime(LIFETIME).sign(keyOf(secret));

export async function holderOf(pass: string, secret: string | undefined): Promise<Holder | undefined> {
  if (VISITOR_KEY.test(pass)) return { browser: digestOf(pass) };
  if (!secret) return undefined;
  const verified = await jwtVerify(pass, keyOf(secret), { algorithms: ['HS256'] }).catch(() => undefined);
  const user = verified && userClaims.parse(verified.payload);
  return user && { browser: TRAVELER_PREFIX.host + user.sub, user };
}
