#!/usr/bin/env node
import { main } from './main';

// Under an npm script this would be the folder in which npm was run.
process.env.INIT_CWD = process.cwd();
process.env.NEXT_TELEMETRY_DISABLED = '1';
await main(process.argv.slice(2));
