import type { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import { parseCookie } from 'cookie';
import { type WebSocket, WebSocketServer } from 'ws';
import type { LibsqlStore } from '@/db/libsql-store';
import { ok, type Result, refused } from '@/lib/core/base/refusal';
import { addressOf } from '@/lib/server/address';
import { isOwnOrigin } from '@/lib/server/front-door';
import type { Limits } from '@/lib/server/limits';
import { type AccessWatch, accessWatch, BROWSER_COOKIE, scopeOf } from '@/lib/server/sessions/grants';
import { holderOf } from '@/lib/server/sessions/pass';
import type { Settings } from '@/lib/server/settings/settings';
import { PASS_PROTOCOL } from '@/lib/server/widget-protocol';
import { NOT_FOUND, type Scope } from '@/lib/store/conversation';
import { digestOf } from '@/lib/store/identifiers';
import { OUTPUT_RATE, type VoiceAdapter } from '@/lib/voice/adapter';
import { geminiLive } from '@/lib/voice/gemini-live';
import { openaiRealtime } from '@/lib/voice/openai-realtime';
import type { VoiceOffer } from './protocol';
import { type Agents, hangUp, type Relay, relay } from './relay';

const ADAPTERS = { openai: openaiRealtime, google: geminiLive };
const LONGEST_FRAME = 32 * 1024;

/** Admits browsers' calls. The provider's socket and key stay on the server. */
export class Switchboard {
  readonly offer?: VoiceOffer;
  readonly #hosted?: { adapter: VoiceAdapter; minutes: number };
  readonly #sockets = new WebSocketServer({ noServer: true, maxPayload: LONGEST_FRAME });
  /** By conversation. */
  readonly #calls = new Map<string, Relay>();

  constructor(
    private readonly agents: Agents,
    private readonly store: LibsqlStore,
    private readonly limits: Limits,
    private readonly settings: Pick<Settings, 'voice' | 'model' | 'publicUrl' | 'proxies' | 'widget'>,
  ) {
    const { voice } = settings;
    if (voice === 'browser') this.offer = { kind: 'browser', isEnglishOnly: !settings.model };
    if (typeof voice === 'string') return;
    const adapter = ADAPTERS[voice.provider](voice);
    this.#hosted = { adapter, minutes: voice.minutes };
    this.offer = {
      kind: 'hosted',
      model: adapter.model,
      inputRate: adapter.inputRate,
      outputRate: OUTPUT_RATE,
    };
  }

  /** Takes an HTTP upgrade. A page can't read the status of a refused one, so refusals go over the socket. */
  accept(conversationId: string, request: IncomingMessage, socket: Duplex, head: Buffer): void {
    this.#sockets.handleUpgrade(request, socket, head, (browser) => {
      browser.on('error', () => browser.terminate());
      this.#connect(conversationId, request, browser).catch((error) => {
        this.agents.onError(error);
        hangUp(browser, 'Something went wrong on our side. Please try again.');
      });
    });
  }

  async close(): Promise<void> {
    await Promise.all([...this.#calls.values()].map((call) => call.drop()));
  }

  async #connect(conversationId: string, request: IncomingMessage, browser: WebSocket): Promise<void> {
    if (!this.#hosted) return hangUp(browser, 'This site has no voice provider.');
    const admitted = await this.#admit(conversationId, request);
    if (!admitted.ok) return hangUp(browser, admitted.refusal.message);
    const { scope, watchAccess } = admitted.value;

    void this.#calls.get(conversationId)?.end('The call has moved to another window.');
    const call = relay(browser, { ...this.agents, ...this.#hosted, scope });
    this.#calls.set(conversationId, call);
    const unwatch = watchAccess(() => call.end('This browser can no longer open this conversation.'));
    await call.over
      .finally(unwatch)
      .finally(() => this.#calls.get(conversationId) === call && this.#calls.delete(conversationId));
  }

  async #admit(
    conversationId: string,
    request: IncomingMessage,
  ): Promise<Result<{ scope: Scope; watchAccess: AccessWatch }>> {
    const browser = await this.#browserOf(request);
    if (!browser || !isOwnOrigin(request, this.settings)) return NOT_FOUND;
    const parts = { store: this.store, conversations: this.agents.conversations };
    const scope = await scopeOf(parts, browser, conversationId, 'voice');
    if (!scope) return NOT_FOUND;
    if (await this.agents.gate?.budget.isSpent())
      return refused('too-many', 'Calls are off for the rest of today. You can still type.');
    const refusal = await this.limits.take('calls', {
      browser,
      address: addressOf(request, this.settings.proxies),
    });
    if (refusal) return { ok: false, refusal };
    return ok({ scope, watchAccess: accessWatch(parts, browser, scope) });
  }

  async #browserOf({ headers }: IncomingMessage): Promise<string | undefined> {
    const [protocol, pass = ''] = headers['sec-websocket-protocol']?.split(/, */) ?? [];
    if (protocol === PASS_PROTOCOL) return (await holderOf(pass, this.settings.widget.secret))?.browser;
    const secret = parseCookie(headers.cookie ?? '')[BROWSER_COOKIE];
    return secret && digestOf(secret);
  }
}
