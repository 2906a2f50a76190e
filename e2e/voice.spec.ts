import { once } from 'node:events';
import { WebSocket } from 'ws';
import { fakeGemini } from '../lib/testing/voice/fake-gemini';
import { fakeOpenai } from '../lib/testing/voice/fake-openai';
import { startFakeProvider, VOICE_KEY } from '../lib/testing/voice/fake-provider';
import config from '../playwright.config';
import { expectSound } from './support/axe';
import { test as base, expect, running, tripOn, withServer } from './support/fixtures';
import { startLine } from './support/line';

const { launchOptions } = config.use;
base.use({
  launchOptions: { ...launchOptions, args: [...launchOptions.args, '--use-fake-device-for-media-stream'] },
  permissions: ['microphone'],
});

const THREE = { answers: [{ field: 'trip.partySize', value: '3', quote: 'three of us' }] };
const peakOf = (frames) =>
  Math.max(0, ...frames.map((frame) => Math.max(...new Int16Array(new Uint8Array(frame).buffer))));

function callOn(page) {
  const bar = page.getByRole('region', { name: 'Voice call' });
  return {
    bar,
    state: bar.getByRole('status'),
    captions: page.getByTestId('captions'),
    alert: page.getByRole('main').getByRole('alert'),
    press: (name) => page.getByRole('button', { name, exact: true }).click(),
  };
}

const hostedBy = (wire, settings = {}) =>
  base.extend({
    provider: running(() => startFakeProvider(wire)),
    server: ({ provider }, use) => withServer({ ...provider.environment, ...settings }, use),
  });

for (const [name, wire, rate] of [
  ['OpenAI', fakeOpenai, 24_000],
  ['Gemini', fakeGemini, 16_000],
]) {
  hostedBy(wire)(
    `${name}: audio goes out and comes back, and the panels fill`,
    async ({ page, trip, provider }) => {
      const call = callOn(page);
      const received = [];
      page.on('response', (response) => received.push(response.text().catch(() => '')));
      page.on('websocket', (socket) =>
        socket.on('framereceived', ({ payload }) => received.push(String(payload))),
      );
      await trip.open();
      await call.press('Talk');
      await expect(call.state).toHaveText('Listening');
      const [model] = provider.sessions;

      // Chromium's fake microphone beeps.
      await expect.poll(() => peakOf(model.audio)).toBeGreaterThan(1000);
      expect(model.audio[0]).toHaveLength(rate * 0.06 * 2);
      await call.press('Mute');
      await expect(call.state).toHaveText('Muted');
      const mutedAt = model.audio.length + 10;
      await expect.poll(() => model.audio.length).toBeGreaterThan(mutedAt + 25);
      expect(peakOf(model.audio.slice(mutedAt))).toBe(0);
      await call.press('Unmute');

      model.hear();
      model.transcribe('There are three of us');
      model.call('a', 'record', THREE);
      await expect(call.state).toHaveText('Thinking…');
      await expect(trip.answer(/Party size/)).toContainText('3 people');
      model.speak('Three of you. When do you arrive?', 1.5);
      model.finish();
      await expect(call.state).toHaveText('Speaking');
      await expect(call.captions).toHaveText(/There are three of us.*When do you arrive/);
      await expect(call.state).toHaveText('Listening');
      await expect(trip.replies).toHaveText([/Three of you/]);
      await expectSound(page);

      model.hear();
      model.transcribe('Tell me everything');
      model.speak('Well…', 60);
      await expect(call.state).toHaveText('Speaking');
      model.bargeIn();
      await expect(call.state).toHaveText('Listening');

      await trip.answer(/Party size/).click();
      await expect(trip.story).toContainText('You, spoken');
      await trip.story.getByRole('button', { name: '4 people' }).click();
      await expect.poll(() => model.injected.at(-1)).toContain('(headcount): 4');
      await page.keyboard.press('Escape');

      await call.press('Hang up');
      await expect(page.getByRole('button', { name: 'Talk', exact: true })).toBeFocused();
      await expect.poll(() => model.socket.readyState).toBe(WebSocket.CLOSED);
      await expect(await trip.say('Make that five of us')).toContainText('5 people');
      expect(model).toMatchObject({ prompts: 0, violations: [] });
      await page.goto('about:blank');
      expect((await Promise.all(received)).filter((text) => text.includes(VOICE_KEY))).toEqual([]);
    },
  );
}

const hosted = hostedBy(fakeOpenai);

hosted(
  'a call resumes after either of its sockets drops, and says so when it can’t',
  async ({ page, trip, provider, server }) => {
    const [call, line] = [callOn(page), await startLine(server.url)];
    await trip.open(line.url);
    await call.press('Talk');
    await expect(call.state).toHaveText('Listening');
    provider.sessions[0].hear();
    provider.sessions[0].transcribe('There are three of us');
    provider.sessions[0].call('a', 'record', THREE);
    await expect(trip.answer(/Party size/)).toContainText('3 people');

    line.cut();
    await expect(call.state).toHaveText('Reconnecting…');
    line.mend();
    await expect(call.state).toHaveText('Listening');
    await expect.poll(() => provider.sessions[1].injected[0]).toMatch(/three of us.*\(headcount\): 3/s);

    provider.sessions[1].expire();
    await expect.poll(() => provider.sessions[2]?.audio.length).toBeGreaterThan(0);
    provider.isDown = true;
    provider.sessions[2].socket.terminate();
    await expect(call.alert).toContainText('The connection to the voice provider was lost');
    await call.press('Talk');
    await expect(call.alert).toContainText('The voice provider is unavailable');
    await expect(trip.answer(/Party size/)).toContainText('3 people');
    line.close();
  },
);

hosted(
  'only the traveler’s own page may call, ten times an hour, and a blocked microphone is explained',
  async ({ page, trip, context, provider, server }) => {
    await trip.open();
    await trip.say('Hello');
    const [{ name, value }] = await context.cookies();
    async function dial(headers, id = trip.id()) {
      const socket = new WebSocket(`${server.url}/c/${id}/call`, {
        headers: { origin: server.url, cookie: `${name}=${value}`, ...headers },
      });
      const [data] = await once(socket, 'message');
      socket.close();
      const { message, state } = JSON.parse(data);
      return message ?? state;
    }
    for (const refusal of [
      await dial({ cookie: `${name}=stranger` }),
      await dial({ origin: 'https://example.com' }),
      await dial({}, 'another'),
    ])
      expect(refusal).toBe('There is no such conversation.');
    expect(provider.sessions).toEqual([]);
    for (let count = 0; count < 10; count++) expect(await dial()).toBe('listening');
    const call = callOn(page);
    await call.press('Talk');
    await expect(call.alert).toContainText('too many calls for now. Please try again in 60 minutes');
    expect(provider.sessions).toHaveLength(10);

    await context.clearPermissions();
    await context.grantPermissions([]);
    await call.press('Talk');
    await expect(call.alert).toContainText('The microphone is blocked');
  },
);

hosted('a blocked microphone on the welcome page starts no trip', async ({ page, trip, context }) => {
  await context.clearPermissions();
  await context.grantPermissions([]);
  await trip.open();
  await callOn(page).press('Talk');
  await expect(callOn(page).alert).toContainText('The microphone is blocked');
  await page.reload();
  await expect(page.getByText('None yet.')).toBeVisible();
});

hosted(
  'a message can be sent while the browser is still asking about the microphone',
  async ({ page, trip }) => {
    await page.addInitScript(() => {
      navigator.mediaDevices.getUserMedia = () => new Promise(() => {});
    });
    await trip.open();
    await callOn(page).press('Talk');
    await expect(await trip.say('There are three of us')).toContainText('3 people');
  },
);

hosted(
  'a guest’s call is told no memory, and ends when their link is revoked',
  async ({ page, trip, browser, provider }) => {
    const own = await browser.newPage();
    await tripOn(own).open();
    for (const text of ['Remember that we never take boats', 'I’m Amina Wekesa, amina@example.com'])
      await tripOn(own).say(text);
    await tripOn(own).open();
    await expect(await tripOn(own).say('Hello, there are three of us')).toContainText(/Amina.*boats/);

    await trip.open(await tripOn(own).link());
    await callOn(page).press('Talk');
    await expect(callOn(page).state).toHaveText('Listening');
    const [model] = provider.sessions;
    await expect.poll(() => model.injected.join()).toContain('three of us');
    expect(model.injected.join()).not.toMatch(/amina|take boats/i);

    // A caller of the test's own, as the page would hang up by itself.
    const [{ name, value }] = await page.context().cookies();
    const socket = new WebSocket(`${page.url()}/call`, {
      headers: { origin: new URL(page.url()).origin, cookie: `${name}=${value}` },
    });
    const heard = [];
    socket.on('message', (data) => heard.push(String(data)));
    await expect.poll(() => heard.join()).toContain('listening');
    await own.getByRole('button', { name: 'Share', exact: true }).click();
    await own.getByRole('button', { name: 'Revoke the share link' }).click();
    await expect.poll(() => heard.at(-1)).toContain('can no longer open this conversation');
    await expect.poll(() => provider.sessions[1].socket.readyState).toBe(WebSocket.CLOSED);
    await own.close();
  },
);

hostedBy(fakeGemini, { THROUGHLINE_VOICE_MINUTES: '0.05' })(
  'a call ends at its time limit, and says why',
  async ({ page, trip }) => {
    await trip.open();
    await callOn(page).press('Talk');
    await expect(callOn(page).alert).toContainText('A call lasts at most 0.05 min');
  },
);

hostedBy(fakeOpenai, { THROUGHLINE_TOKENS_A_DAY: '100' })(
  'a call’s tokens count against the day’s budget, past which no call starts',
  async ({ page, trip, provider }) => {
    const call = callOn(page);
    await trip.open();
    await call.press('Talk');
    await expect(call.state).toHaveText('Listening');
    const [model] = provider.sessions;
    model.hear();
    model.transcribe('Hello');
    model.speak('Welcome.');
    model.finish();
    await expect(trip.replies).toContainText(['Welcome.']);
    await page.reload();
    await call.press('Talk');
    await expect(call.alert).toContainText('Calls are off for the rest of today');
  },
);

/** Headless Chromium has no speech service and no voices, so these stand in for them. */
function fakeSpeech() {
  window.spoken = [];
  window.SpeechRecognition = class {
    start() {
      window.listening = this;
    }
    abort() {
      window.listening = undefined;
    }
  };
  speechSynthesis.speak = (utterance) => window.spoken.push(utterance);
}

base('with no key, the browser’s own speech runs over the text turn, and says so', async ({ page, trip }) => {
  const call = callOn(page);
  const hear = (transcript, isFinal) =>
    page.evaluate(
      ([text, isFinal]) =>
        window.listening.onresult({ results: [Object.assign([{ transcript: text }], { isFinal })] }),
      [transcript, isFinal],
    );
  await page.addInitScript(fakeSpeech);
  await trip.open();
  await call.press('Talk');
  await expect(call.bar).toContainText('your browser’s own speech recognition');
  await expect(call.state).toHaveText('Listening');
  await hear('there are three', false);
  await expect(call.captions).toContainText('there are three');
  await hear('there are three of us arriving on the 5th of March', true);
  await expect(call.state).toHaveText('Speaking');
  expect(await page.evaluate(() => window.listening)).toBeUndefined();
  expect(await page.evaluate(() => window.spoken.map(({ text }) => text).join(''))).toMatch(
    /day 5 March.*3 people.*\?$/s,
  );
  await page.evaluate(() => window.spoken.splice(0).map((utterance) => utterance.onend()));
  await expect(call.state).toHaveText('Listening');

  await hear('two nights', true);
  await call.press('Interrupt');
  await expect(call.state).toHaveText('Listening');
  await page.setViewportSize({ width: 390, height: 800 });
  await expectSound(page);
  await page.evaluate(() => window.listening.onerror({ error: 'not-allowed' }));
  await expect(call.alert).toContainText('The microphone is blocked');

  await page.setViewportSize({ width: 1440, height: 900 });
  await trip.answer(/Party size/).click();
  await expect(trip.story).toContainText('You, spoken');
});

base('a browser with no speech recognition is told what to set', async ({ page, trip }) => {
  await page.addInitScript(() => {
    delete window.SpeechRecognition;
    delete window.webkitSpeechRecognition;
  });
  await trip.open();
  await callOn(page).press('Talk');
  await expect(callOn(page).alert).toContainText(/no speech recognition.*OPENAI_API_KEY/);
});
