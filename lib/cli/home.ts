import { createRequire } from 'node:module';
import { dirname } from 'node:path';

/** The package's own folder, whether this runs from a checkout's source or from an installed build. */
export const HOME = dirname(createRequire(import.meta.url).resolve('throughline/package.json'));
