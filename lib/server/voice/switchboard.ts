import type { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import { parseCookie } from 'cookie';
import { RateLimiterMemory, RateLimiterRes } from 'rate-limiter-flexible';
import { type WebSocket, WebSocketServer } from 'ws';
import { ok, type Result, refused } from '@/lib/core/refusal';
import { NOT_FOUND, type Scope } from '@/lib/runners/conversations';
import { digestOf } from '@/lib/runners/identifiers';
import { addressOf } from '@/lib/server/address';
import { BROWSER_COOKIE, scopeOf } from '@/lib/server/grants';
import type { Settings } from '@/lib/server/settings/settings';
import { OUTPUT_RATE, type VoiceAdapter } from '@/lib/voice/adapter';
import { geminiLive } from '@/lib/voice/gemini-live';
import { openaiRealtime } from '@/lib/voice/openai-realtime';
import type { VoiceOffer } from './protocol';
import { type Agents, hangUp, type Relay, relay } from './relay';

const ADAPTERS = { openai: openaiRealtime, google: geminiLive };
const CALLS_AN_HOUR = { browser: 10, address: 30 };
const LONGEST_FRAME = 32 * 1024;

/** Admits browsers' calls. The provider's socket and key stay on the server. */
export class Switchboard {
  readonly offer?: VoiceOffer;
  readonly #hosted?: { adapter: VoiceAdapter; minutes: number };
  readonly #sockets = new WebSocketServer({ noServer: true, maxPayload: LONGEST_FRAME });
  readonly #byBrowser = new RateLimiterMemory({ points: CALLS_AN_HOUR.browser, duration: 3600 });
  readonly #byAddress = new RateLimiterMemory({ points: CALLS_AN_HOUR.address, duration: 3600 });
  /** By conversation. */
  readonly #calls = new Map<string, Relay>();

  constructor(
    private readonly agents: Agents,
    private readonly settings: Pick<Settings, 'voice' | 'model' | 'publicUrl' | 'proxies'>,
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
    const scope = await this.#admit(conversationId, request);
    if (!scope.ok) return hangUp(browser, scope.refusal.message);

    void this.#calls.get(conversationId)?.end('The call has moved to another window.');
    const call = relay(browser, { ...this.agents, ...this.#hosted, scope: scope.value });
    this.#calls.set(conversationId, call);
    await call.over.finally(
      () => this.#calls.get(conversationId) === call && this.#calls.delete(conversationId),
    );
  }

  async #admit(conversationId: string, request: IncomingMessage): Promise<Result<Scope>> {
    const { cookie = '', origin = '', host } = request.headers;
    // Cookies go with a socket whichever page opens it.
    const isOurs =
      origin === this.settings.publicUrl || (URL.canParse(origin) && new URL(origin).host === host);
    const secret = parseCookie(cookie)[BROWSER_COOKIE];
    if (!isOurs || !secret) return NOT_FOUND;
    const browser = digestOf(secret);
    const scope = await scopeOf(this.agents.conversations.store, browser, conversationId, 'voice');
    if (!scope) return NOT_FOUND;
    try {
      await this.#byBrowser.consume(browser);
      await this.#byAddress.consume(addressOf(request, this.settings.proxies));
      return ok(scope);
    } catch (refusal) {
      if (!(refusal instanceof RateLimiterRes)) throw refusal;
      const minutes = Math.ceil(refusal.msBeforeNext / 60_000);
      return refused(
        'too-many',
        `That is too many calls for now. You can type, or call again in ${minutes} min.`,
      );
    }
  }
}
