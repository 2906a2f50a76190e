import { resolve } from 'node:path';

/** npm runs a script in the package's root, and says in INIT_CWD where the command was typed. */
export const typedPath = (path: string) => resolve(process.env.INIT_CWD ?? '', path);
