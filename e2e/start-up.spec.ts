import { startServer } from '../lib/testing/server';
import { apiOf, expect, REFERENCE, test, tripOn, withServer } from './support/fixtures';

test('a server restart loses nothing', ({ page }) =>
  withServer({}, async (server) => {
    const trip = tripOn(page);
    await trip.open(server.url);
    await trip.say(REFERENCE);
    await trip.say('Our flight is KQ101');
    const before = await page.getByRole('main').innerText();

    await server.kill();
    await server.start();
    await trip.open(page.url());
    expect(await page.getByRole('main').innerText()).toBe(before);
    await trip.say('undo');
    await expect(trip.held('Flight number')).toHaveCount(0);
    expect(server.output).not.toContain('KQ101');
  }));

test('with no key the API is off, and health still answers on loopback', () =>
  withServer({ THROUGHLINE_API_KEY: '' }, async (server) => {
    expect(new URL(server.url).hostname).toBe('127.0.0.1');
    expect((await fetch(`${server.url}/api/health`)).status).toBe(200);
    const answer = await apiOf(server)('POST', '/conversations', { workflow: 'naivasha' }, '');
    expect(answer).toMatchObject({ status: 404, body: { error: { code: 'api-off' } } });
  }));

test('a bad setting stops start-up with a message that names it', async ({ server }) => {
  await expect(startServer({ THROUGHLINE_MODEL: 'gpt' })).rejects.toThrow(
    /^Exit 2: .*THROUGHLINE_MODEL has to be/s,
  );
  await expect(startServer({ PORT: new URL(server.url).port })).rejects.toThrow(/^Exit 1: .*another PORT/s);
  await expect(startServer({ DATABASE_URL: 'file:package.json/trips.db' })).rejects.toThrow(
    /^Exit 1: .*DATABASE_URL/s,
  );
});
