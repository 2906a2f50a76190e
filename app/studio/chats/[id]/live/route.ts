import { playgroundRoute } from '@/lib/server/ops/gate';
import { versionStream } from '@/lib/server/streams';

export const GET = playgroundRoute(async ({ engine }, { id }) => versionStream(engine.conversations, id));
