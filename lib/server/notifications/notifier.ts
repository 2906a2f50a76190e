import { createECDH } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Destination } from '@/db/destinations';
import type { LibsqlStore } from '@/db/libsql-store';
import { addSeconds } from '@/lib/core/base/calendar';
import { Jobs } from '@/lib/engine/jobs';
import { logUnsentNotification } from '@/lib/server/log';
import type { Conversations } from '@/lib/store/commit/conversations';
import { isUnavailable } from '@/lib/store/store';
import { channelOf, isWanted } from './choices';
import { type Outcome, type Senders, send } from './send';
import { type Notification, TRIAL, wordNotices } from './wording';

const POLL_MS = 2000;
/** The least time between two notifications to one destination. What comes up meanwhile goes out as one. */
const GAP_SECONDS = 60;
/** Less than the gap, so that no two sends to one destination overlap. */
const SEND_MS = 30_000;
const CLOSING_MS = 3000;
const LONGEST_WAIT_SECONDS = 900;

/**
 * Tells staff of tasks. Every process runs one. A destination is moved past its notices before they are
 * sent, and back only if sending surely failed, so nothing goes twice, whichever process dies when.
 */
export class Notifier {
  readonly jobs: Jobs;
  readonly #closing = new AbortController();

  static async open(
    store: LibsqlStore,
    conversations: Conversations,
    settings: Omit<Senders, 'keys'>,
    onError: (error: unknown) => void,
  ): Promise<Notifier> {
    const privateKey = await store.staff.secret('push');
    const curve = createECDH('prime256v1');
    curve.setPrivateKey(privateKey, 'base64url');
    const keys = { privateKey, publicKey: curve.getPublicKey('base64url') };
    const since = await store.staff.secret('notifying-since', conversations.now());
    return new Notifier(store, conversations, { ...settings, keys }, since, onError);
  }

  private constructor(
    private readonly store: LibsqlStore,
    private readonly conversations: Conversations,
    private readonly senders: Senders,
    /** The first start of a release that notifies. */
    private readonly since: string,
    onError: (error: unknown) => void,
  ) {
    // The engine's own polling reports a database that is down.
    this.jobs = new Jobs((error) => isUnavailable(error) || onError(error));
  }

  /** What a browser subscribes with. */
  get publicKey(): string {
    return this.senders.keys.publicKey;
  }

  async watch(): Promise<void> {
    while (!this.jobs.isClosed) {
      const looked = this.look();
      this.jobs.add(looked);
      await Promise.allSettled([looked]);
      await sleep(POLL_MS, undefined, { ref: false });
    }
  }

  /** Sending carries on among the jobs, so that a slow server holds nobody else up. */
  async look(): Promise<void> {
    const { notices, destinations } = this.store;
    const { againSeconds } = this.senders.notifications;
    await destinations.addMailboxes();
    await notices.update({ ...this.#queue(), since: this.since, againSeconds });
    for (const destination of await destinations.behind(this.conversations.now()))
      this.jobs.add(this.#tell(destination));
  }

  /** Sends a test at once. If that works, what was waiting to be tried again need wait no longer. */
  async trial(destination: Destination): Promise<Outcome> {
    const outcome = await this.#send(destination, TRIAL);
    const now = this.conversations.now();
    // A send that is under way has its own outcome to record.
    if (destination.isSending && destination.notBefore > now) return outcome;
    const isMended = outcome.is === 'sent' && destination.failures > 0;
    await this.store.destinations.move(destination, {
      ...recordOf(outcome, destination, now),
      ...(isMended && { notBefore: now }),
    });
    return outcome;
  }

  async close(): Promise<void> {
    const timer = setTimeout(() => this.#closing.abort(), CLOSING_MS);
    await this.jobs.close();
    clearTimeout(timer);
  }

  async #tell(destination: Destination): Promise<void> {
    const { notices, destinations } = this.store;
    const { toldUpTo, latest, failures, subscription } = destination;
    const queue = this.#queue();
    const unread =
      subscription || this.senders.mail ? await notices.between(toldUpTo + 1, latest, queue) : [];
    const wanted = unread.filter((notice) => isWanted(destination, notice));
    const notification = wordNotices(wanted, this.conversations.workflows);
    if (!notification) return void (await destinations.move(destination, { toldUpTo: latest }));

    const claim = { toldUpTo: latest, notBefore: addSeconds(queue.now, GAP_SECONDS), isSending: true };
    if (!(await destinations.move(destination, claim))) return;
    const outcome = await this.#send(destination, notification);
    const now = this.conversations.now();
    const wait = Math.min(GAP_SECONDS * 2 ** failures, LONGEST_WAIT_SECONDS);
    await destinations.move(
      { ...destination, ...claim },
      {
        ...recordOf(outcome, destination, now),
        ...(outcome.is === 'failed' && { toldUpTo, notBefore: addSeconds(now, wait) }),
      },
    );
    if (outcome.is !== 'sent')
      logUnsentNotification(destination.memberId, channelOf(destination), outcome.is);
    this.conversations.feed.announceChange();
  }

  #send(destination: Destination, notification: Notification): Promise<Outcome> {
    const abort = new AbortController();
    const timer = setTimeout(() => abort.abort(), SEND_MS);
    const signal = AbortSignal.any([abort.signal, this.#closing.signal]);
    return send(destination, notification, this.senders, signal).finally(() => clearTimeout(timer));
  }

  #queue() {
    return { now: this.conversations.now(), served: [...this.conversations.workflows.keys()] };
  }
}

const recordOf = (outcome: Outcome, { failures }: Destination, now: string) => ({
  isSending: false,
  isGone: outcome.is === 'gone',
  ...(outcome.is === 'sent'
    ? { sentAt: now, failures: 0, problem: null }
    : { failures: failures + 1, problem: outcome.problem }),
});
