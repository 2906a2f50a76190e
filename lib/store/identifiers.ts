import { createHash, randomBytes } from 'node:crypto';
import type { ConversationRecord } from './store';

/** No 0, 1, I or O, which are confused when read aloud or written down. */
const LETTERS = '23456789ABCDEFGHJKLMNPQRSTUVWXYZ';

export const digestOf = (secret: string) => createHash('sha256').update(secret).digest('base64url');

export const newLinkToken = () => randomBytes(24).toString('base64url');

export const linkPathOf = ({ linkToken }: Pick<ConversationRecord, 'linkToken'>) => `/link/${linkToken}`;

/** For people to quote, such as "K7QM-4TXD". It opens nothing. Suppliers keep it, so its derivation can't change. */
export function referenceOf({ id }: Pick<ConversationRecord, 'id'>): string {
  const letters = [...createHash('sha256').update(id).digest().subarray(0, 8)]
    .map((byte) => LETTERS[byte % 32])
    .join('');
  return `${letters.slice(0, 4)}-${letters.slice(4)}`;
}

/** For ids that a model has to copy, which are unique within one traveler's memory. */
export const shortDigestOf = (text: string) => createHash('sha256').update(text).digest('hex').slice(0, 10);

/** What stands before a traveler's id, so that no two sources can name the same traveler. The library adds none. */
export const TRAVELER_PREFIX = { host: 'host:', browser: 'browser:', anonymous: 'anonymous:' } as const;

/** A signed-in user's devices go by their traveler's id. Any other browser goes by a digest, which has no colon. */
export const isSignedIn = (browser: string) => browser.startsWith(TRAVELER_PREFIX.host);

/** The id by which the application knows a traveler. One that Throughline made up is none. */
export function givenIdOf(traveler: string): string | undefined {
  const { host, browser, anonymous } = TRAVELER_PREFIX;
  if (traveler.startsWith(host)) return traveler.slice(host.length);
  return traveler.startsWith(browser) || traveler.startsWith(anonymous) ? undefined : traveler;
}
