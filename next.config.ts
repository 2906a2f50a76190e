import type { NextConfig } from 'next';

export default {
  serverExternalPackages: [
    '@babel/parser',
    'jiti',
    'libsql',
    'mammoth',
    'nodemailer',
    'unpdf',
    'web-push',
    'ws',
  ],
  // Set by lib/cli/build.ts. A tab reloads when it meets a host with another id.
  generateBuildId: () => process.env.THROUGHLINE_BUILD_ID ?? null,
  poweredByHeader: false,
  // In development this would print each action's arguments, which are travelers' words.
  logging: { serverFunctions: false },
  // This sends the title with the page. Streamed after it, a tab's title goes blank at a live refresh.
  htmlLimitedBots: /.*/,
  agentRules: false,
  experimental: { agentUpgrade: false },
  turbopack: { root: process.cwd() },
  // `npm test` runs the type checker, which would otherwise slow every first start.
  typescript: { ignoreBuildErrors: true },
} satisfies NextConfig;
