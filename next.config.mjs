// JavaScript, because to read TypeScript every server would first load Next's compiler.

/** `useChat` imports these and never calls them in a browser, so the page is spared their weight. */
const LEFT_OUT = ['zod/v3', 'swr', '@opentelemetry/api'];

/** @type {import('next').NextConfig} */
export default {
  serverExternalPackages: ['@babel/parser', 'jiti', 'libsql', 'nodemailer', 'ws'],
  // Set by lib/cli/build.ts. A tab reloads when it meets a host with another id.
  generateBuildId: () => process.env.THROUGHLINE_BUILD_ID ?? null,
  poweredByHeader: false,
  // In development this would print each action's arguments, which are travelers' words.
  logging: { serverFunctions: false },
  // This sends the title with the page. Streamed after it, a tab's title goes blank at a live refresh.
  htmlLimitedBots: /.*/,
  agentRules: false,
  experimental: { agentUpgrade: false },
  turbopack: {
    root: process.cwd(),
    resolveAlias: Object.fromEntries(
      LEFT_OUT.map((name) => [name, { browser: './components/ui/left-out.cjs' }]),
    ),
  },
  // `npm test` runs the type checker, which would otherwise slow every first start.
  typescript: { ignoreBuildErrors: true },
};
