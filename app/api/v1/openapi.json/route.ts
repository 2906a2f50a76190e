import { describeApi } from '@/lib/api/openapi';

/** It is the same for every site and holds no secret, so it needs no key and is made by the build. */
export const dynamic = 'force-static';

export const GET = () => Response.json(describeApi());
