import { once } from 'node:events';
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { SignJWT } from 'jose';
import config from '../../playwright.config';
import { emptyProject } from './project';

export const TOKEN_SECRET = 'a-secret-of-thirty-two-characters';

export const tokenFor = (sub, { facts = [], expires = '5m', secret = TOKEN_SECRET } = {}) =>
  new SignJWT({ sub, facts })
    .setProtectedHeader({ alg: 'HS256' })
    .setExpirationTime(expires)
    .sign(new TextEncoder().encode(secret));

/** An owner's own site, on `localhost`, which is another site than the server's 127.0.0.1. A page's body is in its query. */
export async function startHostSite() {
  const server = createServer((request, response) => {
    const { pathname, searchParams } = new URL(request.url, 'http://localhost');
    response.setHeader('content-type', 'text/html; charset=utf-8');
    response.end(`<!doctype html><html lang="en"><title>Acacia Safaris</title>
      <meta name="viewport" content="width=device-width, initial-scale=1">
      <script>
        heard = [];
        for (const type of ['open', 'close', 'progress', 'unread', 'refused'])
          addEventListener('throughline:' + type, ({ detail }) => heard.push({ type, ...detail }));
      </script>
      <main aria-label="The site"><h1>Acacia Safaris: ${pathname}</h1>
      <p>Small camps, long walks and a lake full of hippos.</p>
      <p><a href="/prices?${searchParams}">Prices</a></p>
      <p><button onclick="Throughline.open()">Plan my trip</button></p>
      <div id="chat"></div>${searchParams.get('body') ?? ''}</main>`);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const origin = `http://localhost:${server.address().port}`;
  return {
    origin,
    pageWith: (body) => `${origin}/?${new URLSearchParams({ body })}`,
    close: () => server.close(),
  };
}

/** Email needs a public address, and staff's links use it, so it has to be the server's real one. */
export async function ownAddress() {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address();
  await once(probe.close(), 'close');
  return { PORT: String(port), THROUGHLINE_PUBLIC_URL: `http://127.0.0.1:${port}` };
}

/** A browser of its own, with "Block third-party cookies" chosen in its settings. */
export async function strictBrowser(options = {}) {
  const profile = mkdtempSync(join(tmpdir(), 'throughline-profile-'));
  mkdirSync(join(profile, 'Default'));
  writeFileSync(
    join(profile, 'Default/Preferences'),
    JSON.stringify({ profile: { cookie_controls_mode: 1 } }),
  );
  const { launchOptions, viewport } = config.use;
  const context = await chromium.launchPersistentContext(profile, {
    ...launchOptions,
    args: [...launchOptions.args, '--use-fake-device-for-media-stream'],
    viewport,
    ...options,
  });
  return {
    context,
    async close() {
      await context.close();
      rmSync(profile, { recursive: true, maxRetries: 5 });
    },
  };
}

const LOGO =
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32"><circle cx="16" cy="16" r="16" fill="#f2b544"/><path d="M4 14q12-10 24 0h-8l-3 5v8h-2v-8l-3-5z" fill="#8a2b5c"/></svg>';

const MEMBERS = `import { defineWorkflow, z } from 'throughline/define';
export default defineWorkflow({
  id: 'members', version: 1, title: 'Members’ desk', noun: 'request',
  brand: { name: 'Baobab Club', accent: 'navy' },
  requireSignIn: { url: 'https://example.com/account' },
  facts: ({ travelerId, verifiedFacts }) => [{ key: 'card', text: \`Card \${travelerId}, \${verifiedFacts?.tier}\` }],
  forms: { visit: { title: 'Your visit', fields: { day: { schema: z.iso.date(), label: 'Day' } } } },
});`;

/** Naivasha under an operator's brand, and a workflow for members only. */
export function operatorsProject() {
  const project = emptyProject();
  cpSync('lib/workflows/naivasha', join(project.folder, 'workflows/lake'), { recursive: true });
  project.write('workflows/lake/pictures/logo.svg', LOGO);
  project.edit(
    'workflows/lake/workflow.ts',
    "noun: 'trip',",
    "noun: 'trip', brand: { name: 'Acacia Safaris', logo: 'logo.svg', accent: '#8a2b5c', privacyUrl: 'https://example.com/privacy' },",
  );
  mkdirSync(join(project.folder, 'workflows/members'));
  project.write('workflows/members/workflow.ts', MEMBERS);
  return project;
}
