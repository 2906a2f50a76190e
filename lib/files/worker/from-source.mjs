// The worker's entry in a checkout, where it is TypeScript that Node can't load by itself.
import { fileURLToPath } from 'node:url';
import { createJiti } from 'jiti';

const root = fileURLToPath(new URL('../../..', import.meta.url));
await createJiti(import.meta.url, { alias: { '@': root } }).import('./main.ts');
